"""What commit 32f8797 stored, with what it made of it. None of the files here may change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from iceflow_client import connect
from iceflow_protocol import club
from iceflow_protocol.shapes import unstructure
from iceflow_server import records
from iceflow_server.store.database import FILE_NAME
from tests.support.club import history, ratings
from tests.support.games import TOKENS
from tests.support.servers import ADA, fetch, serve

HERE = Path(__file__).parent
GAMES = [json.loads(line) for line in (HERE / "expected.jsonl").read_bytes().splitlines()]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game["code"])


@pytest.fixture
async def upgraded(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((HERE / "database.sql").read_text(encoding="utf-8"))
    async with serve(tmp_path) as server:
        yield server


def saved_record(game):
    return (HERE / "records" / f"{game['code'].lower()}.json").read_bytes()


@each_game
def test_a_record_replays_as_it_did(game):
    assert records.report(records.replay(records.read_record(saved_record(game)))) == game["replay"]


@each_game
async def test_a_stored_game_opens_and_plays_on_as_it_did(game, upgraded):
    async with connect(upgraded.url) as players:
        await players.watch(game["code"])
        assert (players.view.options.rules, players.board.name) == (1, "bering")
        assert unstructure(players.view.game) == game["game"]
        for step in game["played_on"]:
            players.token = TOKENS[players.view.game.decision.seat]
            await players.play(step)
        assert unstructure(players.view.game) == game["game_then"]


@each_game
async def test_a_stored_games_record_says_all_that_it_did(game, upgraded):
    _, content = await fetch(upgraded, f"/tables/{game['code']}/record.json")
    assert json.loads(content).items() >= json.loads(saved_record(game)).items()


async def test_a_table_that_was_waiting_starts_with_the_fair_start_that_it_had(upgraded):
    async with connect(upgraded.url, token=ADA) as ada:
        await ada.watch("EMPTY")
        for _ in range(3):
            await ada.add_bot()
        await ada.start()
        carried = [(each["rope"], each["fish"]) for each in ada.view.game.rucksacks]
        assert carried == [(1, 1), (2, 1), (1, 2), (1, 2)]


async def test_finished_games_are_in_the_history_under_their_names_and_unrated(upgraded):
    records = {game["code"]: json.loads(saved_record(game)) for game in GAMES}
    finished = {code: record for code, record in records.items() if "result" in record}
    async with connect(upgraded.url) as guest:
        games = (await guest.ask_club(club.ListGames, everything=True)).games
        assert {game.code: [seat.name for seat in game.seats] for game in games} == {
            code: record["players"] for code, record in finished.items()
        }
        assert games[0].code in await history(guest, name=games[0].seats[0].name, everything=True)
        assert await ratings(guest) == {}
