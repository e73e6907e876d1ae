"""A password or a PIN goes only where it is wanted, and where the person means it to go."""

import pytest

from iceflow_client import Address, UnreachableError, connect
from iceflow_client.discovery import Found
from iceflow_protocol import club
from tests.support.calls import call
from tests.support.club import ask, players
from tests.support.overhearing import overhear
from tests.support.relay import relay_to
from tests.support.servers import serve


@pytest.fixture
def received(monkeypatch):
    return overhear(monkeypatch)


async def test_a_password_is_not_sent_to_a_server_that_asks_for_none(server, received):
    async with connect(server.url, password="walrus"):
        assert (b"hello" in received, b"walrus" in received) == (True, False)


@pytest.mark.parametrize("password", [None, "seal"])
async def test_a_connection_does_not_go_on_with_another_server_at_its_address(
    tmp_path, received, password
):
    async with (
        serve(tmp_path / "own", password="walrus") as own,
        serve(tmp_path / "other", password=password) as other,
        relay_to(own) as relay,
        connect(f"127.0.0.1:{relay.port}", password="walrus") as connection,
    ):
        await connection.create(2, "Ada")
        received.clear()
        relay.target = other.port
        relay.cut()
        with pytest.raises(UnreachableError, match="Another server"):
            await connection.until(lambda: False)
        assert (b"walrus" in received, connection.token.encode() in received) == (False, False)


async def test_a_server_that_is_found_gets_no_password_or_pin_until_it_is_confirmed(
    tmp_path, received, monkeypatch
):
    async with (
        serve(tmp_path, password="walrus") as server,
        players(server.url, "Ada", password="walrus") as (ada,),
    ):

        async def discover():
            return [Found("The Igloo", Address.parse(server.url))]

        await ask(ada, club.SetPin, "24681357")
        received.clear()
        monkeypatch.setattr("iceflow_client.discovery.discover", discover)
        monkeypatch.setenv("ICEFLOW_PASSWORD", "walrus")
        monkeypatch.setenv("ICEFLOW_PIN", "24681357")
        for command in ("play", "watch", "bot"):
            status, _, errors = await call(command, typed="no\n")
            assert (status, "Is The Igloo the server" in errors) == (1, True)
        assert b"hello" not in received
        status, *_ = await call("play", "--name", "Ada", typed="yes\nquit\n")
        assert (status, b"24681357" in received) == (0, True)
        status, _, errors = await call("play", typed="quit\n")
        assert (status, "Found The Igloo" in errors, "Is The" in errors) == (0, True, False)
