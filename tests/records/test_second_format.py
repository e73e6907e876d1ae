"""`iceflow-record/2`, for games with a head start, and all that reads such a game."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from attrs import evolve

from iceflow_protocol import requests
from iceflow_server import engine, moments, puzzles
from iceflow_server.bots.study import at_a_glance
from iceflow_server.records import RecordError, read_record, replay, write_record
from iceflow_server.store import salvaged_record
from iceflow_server.store.database import FILE_NAME
from iceflow_server.table.play.from_steps import branched, imported
from tests.support.games import TOKENS
from tests.support.servers import put_in_store

# Never edit this file: it stands for the records that people have saved.
SAVED = Path(__file__).with_name("head-starts.json").read_bytes()
GAME = read_record(SAVED)
SETUP = next(
    n
    for n, step in enumerate(GAME.steps)
    if step.split()[0] not in {"station", "floe", "card", "place"}
)


def changed(**keys):
    return json.dumps(json.loads(SAVED) | keys).encode()


def test_a_saved_record_replays_to_its_result_and_is_written_as_it_was():
    assert GAME.variant.head_starts == (0, 2, 1)
    assert replay(GAME).winner == GAME.result.winner is not None
    written, saved = json.loads(write_record(GAME)), json.loads(SAVED)
    assert written["format"] == "iceflow-record/2"
    assert written.items() <= saved.items()


@pytest.mark.parametrize("keys", [{"head_starts": [0, 0, 0]}, {"format": "iceflow-record/1"}])
def test_a_game_with_no_head_start_keeps_the_first_format_which_has_no_such_key(keys):
    written = json.loads(write_record(read_record(changed(**keys))))
    assert (written["format"], "head_starts" in written) == ("iceflow-record/1", False)


@pytest.mark.parametrize("wrong", [[0, 3, 1], [0, -1, 1], [0, 2], [], [0, "2", 1], 1])
def test_head_starts_that_cannot_be_are_refused_by_name(wrong):
    with pytest.raises(RecordError, match="head_starts"):
        read_record(changed(head_starts=wrong))


def test_a_table_opens_it_and_plays_on_from_within_its_setup():
    opened = imported(SAVED, TOKENS[0], "TEST")
    intent = requests.Branch("", "TEST", TOKENS[0], step_count=4, name="Ada")
    branch = branched(opened.table.header, opened.steps, intent, "NEXT").table
    assert branch.game.position == replay(evolve(GAME, steps=GAME.steps[:4]))
    for table in opened.table, branch:
        assert table.header.head_starts == (0, 2, 1)


@pytest.mark.parametrize("header", ["header", "substr(header, 1, 150)", "''"])
async def test_it_is_salvaged_whatever_is_left_of_its_header(tmp_path, header):
    await put_in_store(tmp_path, imported(SAVED, TOKENS[0], "TEST"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute(f"UPDATE tables SET header = {header}")
    assert replay(salvaged_record(tmp_path, "TEST")) == replay(GAME)


def test_the_chances_count_a_head_start():
    none, two, one = at_a_glance(replay(evolve(GAME, steps=GAME.steps[:SETUP])))
    assert none < one < two


def test_a_head_start_is_not_told_as_an_arrival_or_as_taking_the_lead():
    first_turn = GAME.steps[: GAME.steps.index("end") + 1]
    reading, told = moments.read(
        moments.Reading.of(engine.start(GAME.variant), 0, {}), first_turn, {}
    )
    assert (reading.named_leader, {"lead", "camp"} & {each.kind for each in told}) == (1, set())


def test_a_puzzle_made_from_the_game_is_a_plain_position():
    puzzle = puzzles.missed_wins(GAME)[0].puzzle
    assert json.loads(write_record(puzzle.record))["format"] == "iceflow-record/1"
    assert replay(evolve(puzzle.record, steps=puzzle.solution)).winner is not None
