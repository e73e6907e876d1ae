import base64
import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from iceflow_client import RefusedError, connect
from tests.support.calls import call
from tests.support.servers import fetch, serve, wire

PASSWORD = "北極熊 café"


@pytest.fixture
async def server(tmp_path):
    async with serve(tmp_path, password=PASSWORD) as running:
        yield running


def basic(password):
    return "Basic " + base64.b64encode(f"anyone:{password}".encode()).decode()


@pytest.mark.parametrize(("given", "code"), [(None, "password_needed"), ("café", "wrong_password")])
async def test_a_stranger_is_kept_out_of_tables_and_records(server, given, code):
    with pytest.raises(RefusedError) as refusal:
        async with connect(server.url, password=given):
            pass
    assert refusal.value.code == code
    async with connect(server.url, password="北極熊 cafe\N{COMBINING ACUTE ACCENT} ") as guest:
        record = f"/tables/{await guest.create(2)}/record.json"
    for path in (record, "/tables/NOPE/record.json"):
        assert (await fetch(server, path, Authorization=basic(given or "")))[0].status == 401
    assert (await fetch(server, record, Authorization="Basic %%%"))[0].status == 401
    assert (await fetch(server, record, Authorization=basic(PASSWORD)))[0].status == 200
    assert (await fetch(server, "/health"))[0].status == 200


async def test_guessing_is_stopped_on_socket_and_records_together_but_only_for_the_guesser(server):
    async def hello(password):
        async with wire(server, hello=False) as raw:
            await raw.send({"type": "hello", "protocol": 1, "password": password})
            return (await raw.next("welcome", "refused")).get("code")

    answers = [await hello(f"guess {number}") for number in range(20)]
    assert answers[:5] == ["wrong_password"] * 5
    assert answers[5:].count("too_many_guesses") >= 13
    record = "/tables/NOPE/record.json"
    statuses = [(await fetch(server, record, Authorization=basic("x")))[0].status for _ in range(2)]
    assert 429 in statuses
    other = {"X-Forwarded-For": "192.168.1.9", "Authorization": basic(PASSWORD)}
    assert (await fetch(server, record, **other))[0].status == 404


@pytest.mark.slow
async def test_the_commands_take_the_password_or_say_that_it_is_needed(server):
    status, _, errors = await call("play", server.url)
    assert (status, errors.count("\n"), "--password" in errors) == (1, 1, True)
    assert (await call("play", server.url, "--password", PASSWORD))[0] == 0


async def test_the_page_asks_once_and_can_then_save_a_record(server, arrive):
    guest = await arrive(server)
    for password, then in (("no", "not this server's password"), (PASSWORD, "Play against a bot")):
        await guest.page.get_by_label("Password").fill(password)
        await guest.press("Come in")
        await expect(guest.page.get_by_text(then)).to_be_visible()
    await guest.page.reload()
    await guest.press("Play against a bot")
    await guest.page.wait_for_selector(".match")
    await guest.press("Menu")
    async with guest.page.expect_download() as download:
        await guest.page.get_by_role("link", name="Save the record").click()
    saved = Path(await (await download.value).path())
    assert json.loads(saved.read_bytes())["players"] == ["Explorer", "Puffin"]  # noqa: ASYNC240
