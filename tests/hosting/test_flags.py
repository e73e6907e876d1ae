"""What a start of the server does to its name and password, and what it says of them."""

import logging
import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from iceflow import console, serve
from iceflow_protocol.club import Configure
from iceflow_server.club.hashing import Hashed
from iceflow_server.club.settings import HostSettings, save
from tests.support import servers
from tests.support.calls import call


@pytest.fixture
def database():
    with closing(sqlite3.connect(":memory:")) as opened:
        opened.execute("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)")
        yield opened


@pytest.mark.parametrize(
    ("history", "password"),
    [
        (["--seal", None], "seal"),
        (["--seal", "walrus", None], "walrus"),
        (["--seal", "walrus", None, "--seal"], "walrus"),
        (["--seal", "walrus", "--orca"], "orca"),
        (["--seal", "", "--seal"], "seal"),
        (["--seal", "", None], None),
        (["--seal", "--", None], None),
        ([None, "walrus", "--"], None),
    ],
)
def test_a_password_goes_only_by_an_act_of_its_own(database, history, password):
    """`None` is a start with no flag, `--x` one with a flag, and the rest are set on the page."""
    for step in history:
        if step is None or step.startswith("--"):
            settings = HostSettings.load(database, None, step and step[2:])
        else:
            save(database, settings := settings.changed(Configure("1", "", password=step), ()))
    assert Hashed(settings.password).matches(password) if password else not settings.password


def test_a_name_outlasts_a_missing_flag_and_a_renamed_machine(database, monkeypatch):
    def started_on(machine, flag=None):
        monkeypatch.setattr(socket, "gethostname", lambda: machine)
        return HostSettings.load(database, flag, None).name

    starts = [("den",), ("dhcp-7",), ("den", "Igloo"), ("dhcp-8",)]
    assert [started_on(*each) for each in starts] == ["den", "den", "Igloo", "Igloo"]


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Return what runs `iceflow serve` as far as its banner."""

    class Stopped:
        async def wait(self):
            pass

    monkeypatch.setattr(serve, "_on_a_request_to_stop", Stopped)
    banner = tmp_path / "banner"
    monkeypatch.setattr(console, "_twin", lambda _: banner.open("a", encoding="utf-8"))

    async def run(*flags):
        banner.write_text("")
        place = "--host", "127.0.0.1", "--port", 0, "--no-announce", "--data", tmp_path / "data"
        status, _, errors = await call("serve", *place, *flags)
        return status, errors or banner.read_text(encoding="utf-8")

    return run


async def test_the_command_keeps_a_password_until_told_to_remove_it(start, tmp_path):
    await start("--password", "seal", "--name", "Igloo")
    for slip in (["--password", " "], ["--password", "orca", "--no-password"]):
        status, errors = await start(*slip)
        assert (status, "--no-password" in errors) == (2, True)
    assert "Guests need the password" in (await start())[1]
    assert "anybody on this network can come in" in (await start("--no-password"))[1]
    async with servers.serve(tmp_path / "data", name=None) as server, servers.wire(server) as guest:
        assert guest.all("welcome")[0]["name"] == "Igloo"


@pytest.mark.parametrize(
    ("flags", "offered", "who"),
    [
        ([], False, "on this network"),
        (["--public-url", "localhost:8765"], False, "on this network"),
        (["--public-url", "192.168.1.5"], True, "on this network"),
        (["--public-url", "https://games.example.org"], True, "who can reach it"),
    ],
)
async def test_the_banner_offers_no_loopback_address_and_says_who_gets_in(
    start, flags, offered, who
):
    _, banner = await start(*flags)
    assert ("share" in banner.splitlines()[0], "█" in banner) == (offered, offered)
    assert f"anybody {who} can come in" in banner


def test_compose_makes_up_no_setting_for_a_command_that_leaves_it_out():
    compose = (Path(__file__).parents[2] / "compose.yaml").read_text(encoding="utf-8")
    assert dict(re.findall(r"\$\{ICEFLOW_(\w+):(\?|-[^}]*)", compose)) == {
        "PORT": "-8765",
        "PUBLIC_URL": "?",
        "NAME": "-",
        "PASSWORD": "-",
    }


def test_lines_beyond_the_logs_queue_are_counted_and_dropped(monkeypatch):
    monkeypatch.setattr(console, "MOST_WAITING", 2)
    handler = console._Dropping(waiting := console.SimpleQueue())
    for line in "abcd":
        handler.handle(logging.makeLogRecord({"msg": line}))
    assert [waiting.get().msg, waiting.get().msg] == ["a", "b"]
    handler.handle(logging.makeLogRecord({"msg": "e"}))
    assert waiting.get().msg == "Lines lost while nobody read them: 2\ne"
