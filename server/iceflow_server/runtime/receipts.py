"""How a repeated intent is told from a new one."""

import hashlib

from iceflow_protocol import codec, events
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.requests import Creation, Intent
from iceflow_server.store import Receipt
from iceflow_server.table import holder_of


def receipt_for(
    intent: Intent | events.Intent | events.CreateEvent | events.DeleteEvent,
) -> Receipt:
    # The token is part of the key, so nobody can use up another player's ids.
    key = _digest((holder_of(intent.token) + intent.id).encode())
    return Receipt(key, _digest(codec.encode(intent)), creates=isinstance(intent, Creation))


class Receipts:
    """Those of one table or event."""

    def __init__(self, digests: dict[bytes, bytes] | None = None) -> None:
        self._digests = digests or {}

    def is_repeat(self, receipt: Receipt) -> bool:
        if earlier := self._digests.get(receipt.key):
            need_same_intent(receipt, earlier)
        return bool(earlier)

    def note(self, receipt: Receipt) -> None:
        self._digests[receipt.key] = receipt.digest


def need_same_intent(receipt: Receipt, earlier_digest: bytes) -> None:
    """Refuse an intent that only borrows an id: answering "accepted" to it would be a lie."""
    if receipt.digest != earlier_digest:
        raise RefusalError(Refusal.ID_REUSED)


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
