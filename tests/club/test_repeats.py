"""A repeat gets its first answer, whatever has become of its player."""

import hashlib
import sqlite3
from contextlib import closing

import pytest

from iceflow_protocol import club
from iceflow_server.store.database import FILE_NAME
from tests.support.club import ask, players
from tests.support.servers import serve, wire


async def sent_once_each(raw, token):
    """Return intents of every kind of home, each with its answer."""
    table = await raw.ask("create", id="1", token=token, seats=2, name="Ada")
    event = await raw.ask("create_event", id="2", token=token, name="Night", rounds=1, seats=2)
    intents = {
        "create": {"id": "1", "seats": 2, "name": "Ada"},
        "create_event": {"id": "2", "name": "Night", "rounds": 1, "seats": 2},
        "say": {"id": "3", "table": table["table"], "text": "Hello", "name": "Ada"},
        "check_in": {"id": "4", "event": event["event"], "name": "Ada"},
    }
    answers = [await raw.ask(kind, token=token, **fields) for kind, fields in intents.items()]
    assert [each["type"] for each in answers] == ["accepted", "event_made", "accepted", "accepted"]
    return intents, answers


@pytest.mark.parametrize("fate", ["renamed", "merged", "banned", "erased", "signed out"])
async def test_a_repeat_gets_its_first_answer(server, four, host, fate):
    ada, bo, *_ = four
    async with wire(server) as raw:
        intents, first = await sent_once_each(raw, ada.token)
        await ask(
            *{
                "renamed": (ada, club.RenamePlayer, "Adele"),
                "merged": (host, club.Merge, ada.number, bo.number),
                "banned": (host, club.Ban, ada.number),
                "erased": (ada, club.Erase),
                "signed out": (ada, club.SignOut),
            }[fate]
        )
        again = [await raw.ask(kind, token=ada.token, **each) for kind, each in intents.items()]
        assert again == first
        assert len((await raw.ask("list_chat", table=first[0]["table"]))["lines"]) == 1
        other = await raw.ask("create", id="1", token=ada.token, seats=3)
        assert other["code"] == "id_reused"


async def test_a_receipt_that_the_first_release_stored_still_matches(tmp_path):
    def key(text):
        return hashlib.blake2b(text.encode(), digest_size=16).digest()

    async with serve(tmp_path) as server, players(server.url, "Ada") as (ada,), wire(server) as raw:
        intents, first = await sent_once_each(raw, ada.token)
    device = hashlib.sha256(ada.token.encode()).hexdigest()
    keys = [(key(f"player {ada.number}{n}"), key(f"{device} sent {n}")) for n in "1234"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        updates = (
            f"UPDATE {each} SET key = ? WHERE key = ?" for each in ("receipts", "event_receipts")
        )
        assert sum(database.executemany(update, keys).rowcount for update in updates) == 4
    async with serve(tmp_path) as server, wire(server) as raw:
        await raw.ask("rename_player", token=ada.token, name="Adele")
        assert [
            await raw.ask(kind, token=ada.token, **each) for kind, each in intents.items()
        ] == first
        assert len((await raw.ask("list_chat", table=first[0]["table"]))["lines"]) == 1
