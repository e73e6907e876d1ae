"""`iceflow health`, for a container, which has no curl."""

import json
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import click

from iceflow_protocol import DEFAULT_PORT
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable

_MOST_BYTES = 4096


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, envvar="ICEFLOW_PORT")
def health(port: int) -> None:
    """Exit with status 0 if a server on this machine is well."""
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=4.5)) as server:
            server.request("GET", "/health")
            response = server.getresponse()
            status, report = response.status, _report(response.read(_MOST_BYTES))
    except (OSError, HTTPException) as error:
        raise IceflowError(f"No server answers on port {port}: {error}") from error
    if problem := report.get("problem"):
        raise IceflowError(f"The server on port {port} is failing: {printable(str(problem))}.")
    if status != HTTPStatus.OK:
        raise IceflowError(f"What is on port {port} answers with status {status}.")
    if isinstance(count := report.get("damaged_tables"), int):
        click.echo(f"The server is well. Damaged tables, which its log names: {count}.")


def _report(body: bytes) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(report := json.loads(body), dict):
            return report
    return {}
