"""`iceflow health`, for a container, which has no curl."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import click

from iceflow_protocol import DEFAULT_PORT
from iceflow_protocol.errors import IceflowError


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, envvar="ICEFLOW_PORT")
def health(port: int) -> None:
    """Exit with status 0 if a server on this machine is well."""
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=4)) as server:
            server.request("GET", "/health")
            status = server.getresponse().status
    except (OSError, HTTPException) as error:
        raise IceflowError(f"No server answers on port {port}: {error}") from error
    if status != HTTPStatus.OK:
        raise IceflowError(f"What is on port {port} answers with status {status}.")
