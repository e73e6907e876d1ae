"""What commit b44dcbe stored, with what it made of it. None of the files in `b44dcbe` may change.

Its server was stopped once, which left the daily copy. It then took two more games, sent the
backup, and was killed with steps still in its journal. The probe's row is left out of the dump.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_protocol import club
from iceflow_protocol.shapes import unstructure
from iceflow_server.store.database import FILE_NAME
from tests.support.calls import call
from tests.support.club import ask, history, ratings, refusal
from tests.support.events import ranking, start_round
from tests.support.servers import fetch, serve

STORED = Path(__file__).with_name("b44dcbe")
CLUB = json.loads((STORED / "club.json").read_bytes())
TABLES = [json.loads(line) for line in (STORED / "tables.jsonl").read_bytes().splitlines()]
PASSWORD = "walrus"


@pytest.fixture
def data(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8"))
        assert database.execute("SELECT count(*) FROM journal").fetchone() == (12,)
    return tmp_path


@pytest.fixture
async def upgraded(data):
    async with serve(data, bot_delay=3600) as server:
        yield server


def as_player(server, name):
    return connect(server.url, password=PASSWORD, token=CLUB["secrets"][name])


def has_all_of(now, then):
    """A view may gain fields, and must keep what it had."""
    if isinstance(then, dict):
        return all(has_all_of(now.get(key), value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(has_all_of, now, then))
    return now == then


async def check_the_club_is_whole(server, tables):
    assert await refusal(connect(server.url).__aenter__()) == "password_needed"
    async with as_player(server, "Ada") as ada:
        assert (await ask(ada, club.Identify)).player.name == "Ada"
        assert await ratings(ada) == {name: tuple(r) for name, r in CLUB["ratings"].items()}
        assert await history(ada, everything=True) == CLUB["history"]
        for status in ("open", "playing", "finished"):
            listed = [table.code for table in await ada.tables(status)]
            assert listed == [table["code"] for table in tables if table["status"] == status]
        for table in tables:
            await ada.watch(table["code"])
            assert (ada.view.options.rules, ada.board.name) == (table["rules"], table["board"])
            assert [[seat.name, seat.level] for seat in ada.view.seats] == table["seats"]
            assert [played.step for played in await ada.steps()] == table["steps"]
            for part in ("game", "result"):
                now = getattr(ada.view, part)
                assert has_all_of(now and unstructure(now), table[part])


async def test_a_killed_servers_database_opens_whole(upgraded):
    await check_the_club_is_whole(upgraded, TABLES)


async def test_a_backup_restores_whole(tmp_path):
    assert (await call("restore", STORED / "backup.zip", "--data", tmp_path))[0] == 0
    async with serve(tmp_path) as server:
        await check_the_club_is_whole(server, TABLES)


async def test_a_daily_copy_restores_whole(tmp_path):
    shutil.copytree(STORED / "copies", tmp_path / "copies")
    assert (await call("restore", "--data", tmp_path))[0] == 0
    copied = [table for table in TABLES if table["code"] in CLUB["in_the_daily_copy"]]
    async with serve(tmp_path) as server:
        await check_the_club_is_whole(server, copied)


async def test_games_in_play_go_on(upgraded):
    for table in (table for table in TABLES if table["status"] == "playing"):
        name, _ = table["seats"][table["game"]["decision"]["seat"]]
        token = "Ada" if table["code"] == CLUB["shared_table"] else name
        async with as_player(upgraded, token) as player:
            await player.watch(table["code"])
            await player.play(player.choices[0].step)
            assert player.view.step_count > len(table["steps"])


@pytest.mark.parametrize("code", CLUB["events"], ids=lambda code: CLUB["events"][code]["name"])
async def test_an_events_next_round_is_of_the_same_game(upgraded, code):
    was = CLUB["events"][code]
    async with (
        connect(upgraded.url, password=PASSWORD, token="the organiser's secret token") as organiser,
        follow_event(organiser, code) as event,
    ):
        assert ranking(event) == [tuple(row) for row in was["ranking"]]
        await organiser.watch(*await start_round(event))
        assert (organiser.view.options.rules, organiser.board.name) == (was["rules"], was["board"])


async def test_a_shared_devices_cookie_brings_back_both_players_and_a_pin_still_opens(upgraded):
    _, body = await fetch(upgraded, "/device/secrets", Cookie=CLUB["cookie"], Iceflow_Secrets="")
    assert json.loads(body) == [CLUB["secrets"]["Ada"], CLUB["secrets"]["Bo"]]
    async with connect(upgraded.url, password=PASSWORD) as phone:
        assert (await ask(phone, club.SignIn, "Ada", "2468")).player.name == "Ada"


@pytest.mark.parametrize(("name", "seated"), [("Tess", "Tess"), ("Bo", "Bo 2")])
async def test_a_terminal_is_back_in_its_seat(upgraded, tmp_path, monkeypatch, name, seated):
    monkeypatch.setenv("ICEFLOW_STATE", str(shutil.copytree(STORED / "terminal", tmp_path / "t")))
    (code,) = (table["code"] for table in TABLES if table["seats"][0][0] == seated)
    options = ("--plain", "--name", name, "--table", code, "--password", PASSWORD)
    _, out, _ = await call("play", upgraded.url, *options, typed="quit\n")
    assert f"{seated}: you" in out
