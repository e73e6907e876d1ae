"""A repeat gets its first answer, whatever has become of its player."""

import pytest

from iceflow_protocol import club
from iceflow_server.runtime import Attempt
from tests.support.club import ask
from tests.support.servers import wire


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


async def test_a_receipt_that_was_stored_under_the_player_still_matches(server, four, monkeypatch):
    async with wire(server) as raw:
        with monkeypatch.context() as as_released:
            as_released.setattr(Attempt, "receipt", property(lambda self: self.receipts[-1]))
            intents, first = await sent_once_each(raw, token := four[0].token)
        assert [await raw.ask(kind, token=token, **each) for kind, each in intents.items()] == first
        assert len((await raw.ask("list_chat", table=first[0]["table"]))["lines"]) == 1
