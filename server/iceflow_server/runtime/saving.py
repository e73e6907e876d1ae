"""What cannot be stored is refused."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.store import StoreError

log = logging.getLogger(__name__)


@contextmanager
def saving(what: str) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("%s could not be saved: %s", what, error)
        raise RefusalError(Refusal.NOT_STORED, problem=str(error)) from error
