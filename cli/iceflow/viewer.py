"""Showing a record in the terminal: a server of its own, on this machine alone, replays it."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from iceflow_client import WEB_FOLDER, connect
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.screen import Terminal
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_server.net import Settings, serving


async def view(content: bytes, words: Words) -> None:
    password = secrets.token_urlsafe()
    with TemporaryDirectory() as folder:
        settings = Settings(
            data=Path(folder), web=WEB_FOLDER, host="127.0.0.1", port=0, password=password
        )
        async with (
            serving(settings) as server,
            connect(server.url, password=password) as connection,
        ):
            await connection.import_record(content)
            visit = Visit(connection, Saved(None, "", Path(folder)), words, watching=True)
            await Terminal(visit, at_table=True, replaying=True).run_until_quit()
