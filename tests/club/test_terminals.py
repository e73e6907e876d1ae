import re

import pytest

from iceflow_client.terminal.devices import devices
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import club
from tests.support.calls import call
from tests.support.club import ask, refusal, seated
from tests.support.terminals import converse

pytestmark = pytest.mark.slow


async def test_a_terminal_becomes_a_player_and_a_second_follows_by_its_link(
    server, stranger, tmp_path, monkeypatch
):
    printed = await converse(
        server.url, "--name", "Eve", lines=b"new 2 easy\npin 2468\nlink\nquit\n"
    )
    assert "A game with hints is not rated." in printed
    assert (await ask(stranger, club.SignIn, "Eve", "2468")).player.name == "Eve"
    monkeypatch.setenv("ICEFLOW_STATE", str(tmp_path / "another laptop"))
    link = re.search(r"http\S+#player=\S+", printed)[0]
    assert "Eve: you" in await converse(link, lines=b"board\nquit\n")


async def test_a_terminal_lists_its_players_devices_and_signs_one_out(server, stranger):
    visit = Visit(stranger, Saved("Eve", "Explorer"), Words("en"))
    invitation = (await stranger.ask_club(club.Invite, await visit.player())).invitation
    await ask(stranger, club.SignIn, invitation=invitation, label="iPad, Safari")
    assert (await devices(visit, "")).startswith("1. iPad, Safari (Last seen 20")
    assert await refusal(devices(visit, "2")) == "no_such_device"
    assert await devices(visit, "1") == "This is your only device."
    assert (await ask(stranger, club.Identify)).player is None


async def test_a_taken_name_plays_as_a_guest_and_with_its_pin_is_back_in_its_seat(server, four):
    ada, bo, *_ = four
    await ask(ada, club.SetPin, "2468")
    await seated(ada, bo)
    status, _, errors = await call("play", server.url, "--name", "Ada")
    assert (status, "you play as a guest" in errors) == (0, True)
    printed = await converse(server.url, "--name", "Ada", "--pin", "2468", lines=b"resign\nyes\n")
    assert "1st Bo" in printed
