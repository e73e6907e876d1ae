"""What commit b44dcbe's page and terminal saved works at its own server, and goes to no other."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_client.terminal.identity import sign_in
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_server.store.database import FILE_NAME
from scripts.browser import HOST
from tests.support import lobby
from tests.support.overhearing import overhear
from tests.support.relay import relay_to
from tests.support.servers import serve

HERE = Path(__file__).parent / "saved"
SAVED = json.loads((HERE / "saved.json").read_bytes())
STORAGE = SAVED["local_storage"]
BROWSERS_TABLE, TERMINALS_TABLE = "JBHHK", "XQHTF"


@pytest.fixture
def received(monkeypatch):
    return overhear(monkeypatch)


@pytest.fixture
async def own(tmp_path):
    (data := tmp_path / "own").mkdir()
    (data / "host-token.txt").write_text(SAVED["host_token"])
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        database.executescript((HERE / "database.sql").read_text(encoding="utf-8"))
    async with serve(data, password="walrus") as server:
        yield server


@pytest.fixture
async def other(tmp_path):
    """Another server, behind an address that can later be the right one's."""
    async with serve(tmp_path / "other", password="seal") as server, relay_to(server) as relay:
        yield relay


def as_it_was_left(relay, storage):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    origin = {"origin": f"http://{HOST}:{relay.port}", "localStorage": items}
    return {"cookies": SAVED["cookies"], "origins": [origin]}


async def knock(guest, password):
    await expect(guest.page.get_by_role("alert")).to_contain_text("needs a password")
    await guest.page.get_by_label("Password").fill(password)
    await guest.page.keyboard.press("Enter")


async def test_a_browsers_secrets_go_to_their_own_server_alone(own, other, arrive, received):
    others_port, arrived = other.target, []
    guest = await arrive(other, storage_state=as_it_was_left(other, STORAGE))
    page = guest.page
    await knock(guest, "seal")
    async with page.expect_response("**/secrets"):
        await lobby.gather(guest, "Eve")
    secrets = [STORAGE[f"iceflow.{key}"] for key in ("host", "players", "password")]
    secrets.append(STORAGE[f"iceflow.token.{BROWSERS_TABLE}"])
    assert not [each for each in secrets if each.encode() in received]

    other.target = own.port
    await page.goto(f"{guest.origin}?table={BROWSERS_TABLE}")
    await expect(page.locator(".company li:has(.you)")).to_contain_text("Guest")
    await page.goto(f"{guest.origin}?host")
    await expect(page.get_by_text("Ada").first).to_be_visible()
    await page.goto(guest.origin)
    await expect(page.locator(".me")).to_contain_text("Ada")

    # The page is open when the address changes hands, and changes back.
    for port, name in ((others_port, "Eve"), (own.port, "Ada")):
        other.target = port
        received.clear()
        other.cut()
        await expect(page.locator(".me")).to_contain_text(name)
        arrived.append([each.encode() in received for each in secrets[:3]])
    assert arrived == [[False] * 3, [True] * 3]
    await page.close()
    guest.forgive_lost_links()


async def test_the_cookie_outlives_erased_storage_and_goes_to_no_new_server(
    own, other, arrive, received
):
    guest = await arrive(other, storage_state=as_it_was_left(other, {}))
    await knock(guest, "seal")
    await guest.page.wait_for_selector(".together:enabled")
    assert STORAGE["iceflow.players"].encode() not in received
    other.target = own.port
    await guest.page.reload()
    await knock(guest, "walrus")
    await expect(guest.page.locator(".me")).to_contain_text("Ada")
    await guest.page.close()


async def test_a_terminals_secrets_go_to_their_own_server_alone(own, other, tmp_path, received):
    for name, text in SAVED["terminal"].items():
        (path := tmp_path / "home" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    async def seats(address, password, name):
        saved, words = Saved(name, "Explorer", tmp_path / "home"), Words("en")
        async with connect(address, password=password) as connection:
            await sign_in(connection, saved, words, None, print, None)
            at_a_table = await Visit(connection, saved, words).arrive(None)
            return saved.codes(), connection.seats if at_a_table else ()

    for name in ("Explorer", "Bo"):
        assert await seats(f"127.0.0.1:{other.port}", "seal", name) == ([], ())
    secrets = [text for name, text in SAVED["terminal"].items() if name.startswith("seats")]
    assert not [each for each in secrets if each.encode() in received]
    assert await seats(own.url, "walrus", "Explorer") == ([TERMINALS_TABLE], (0,))
    assert await seats(own.url, "walrus", "Bo") == ([], (0,))
