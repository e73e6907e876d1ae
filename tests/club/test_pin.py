"""A device that is signed in may be a friend's, so it cannot take the player from their owner."""

import pytest

from iceflow_client.terminal.devices import devices, set_pin
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import club, limits
from iceflow_protocol.errors import IceflowError
from tests.support.club import ask, refusal
from tests.support.servers import ADA, wire


@pytest.fixture
async def ada(four, stranger):
    """She has a PIN, and has once signed in on the stranger's phone."""
    await ask(four[0], club.SetPin, "2468")
    await ask(stranger, club.SignIn, "Ada", "2468")
    return four[0]


async def test_a_friends_phone_needs_the_pin_to_change_it_remove_a_device_or_erase(ada, stranger):
    hers = (await ask(ada, club.ListDevices)).devices[0].device
    for wish in [(club.SetPin, "1111"), (club.SetPin,), (club.RemoveDevice, hers), (club.Erase,)]:
        assert await refusal(ask(stranger, *wish)) == "pin_needed"
        assert await refusal(ask(stranger, *wish, current_pin="1111")) == "wrong_pin"
    assert await refusal(ask(stranger, club.SetPin, player=ada.number)) == "not_host"
    assert (await ask(ada, club.Identify)).player.has_pin
    await ask(ada, club.Erase, current_pin="2468")
    assert (await ask(stranger, club.Identify)).player is None


async def test_invitations_cannot_push_out_the_owners_device(ada, stranger):
    async def add(number):
        invitation = (await ask(stranger, club.Invite)).invitation
        await stranger.ask_club(club.SignIn, f"{ADA} {number}", invitation=invitation)

    for number in range(2, limits.DEVICES):
        await add(number)
    assert await refusal(add(limits.DEVICES)) == "too_many_devices"
    assert (await ask(ada, club.Identify)).player.name == "Ada"


async def test_the_host_removes_a_forgotten_pin(ada, host):
    await ask(host, club.SetPin, player=ada.number)
    assert (await ask(ada, club.SetPin, "1357")).player.has_pin


async def test_a_change_of_pin_can_be_repeated_after_a_lost_answer(server, ada):
    change = {"id": "1", "token": ada.token, "pin": "1357", "current_pin": "2468"}
    async with wire(server) as raw:
        assert [(await raw.ask("set_pin", **change))["type"] for _ in range(2)] == ["you", "you"]


async def test_a_terminal_says_how_to_give_the_pin(stranger):
    visit = Visit(stranger, Saved("Eve", "Explorer"), Words("en"))
    await set_pin(visit, "24 68")
    await ask(stranger, club.SignIn, "Eve", "2468")
    with pytest.raises(IceflowError, match="pin NEW was OLD"):
        await set_pin(visit, "1357")
    await set_pin(visit, "1357 was 2468")
    with pytest.raises(IceflowError, match="and then your PIN"):
        await devices(visit, "1")
    assert await devices(visit, "1 1357") == "This is your only device."
