import json
import re
import sys
from pathlib import Path
from typing import get_type_hints

import pytest

import iceflow_client
from iceflow import api, learn
from tests.support import positions
from tests.support.boards import open_sea
from tests.support.calls import call
from tests.support.commands import ICEFLOW, run

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
BOT, GAME, LEARNING = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.slow
async def test_the_example_that_looks_ahead_beats_easy(tmp_path):
    (narrow := tmp_path / "narrow.json").write_text(json.dumps(open_sea(9, 5)))
    bots = (f"{ROOT / 'examples' / 'lookahead.py'}:LookAhead", "easy")
    status, out, errors = await call(
        "arena", *bots, "--board", narrow, "--games", 12, "--seed", 3101, "--json"
    )
    report = json.loads(out)
    assert (status, errors, report["forfeits"]) == (0, "", [0, 0])
    assert report["wins"][0] > report["wins"][1]


@pytest.mark.slow
async def test_the_pages_first_bot_plays_a_whole_game(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    arena = ("arena", "mine.py:Mine", "easy", "--games", 1, "--seed", 1, "--json")
    status, out, errors = await run(*ICEFLOW, *arena, cwd=tmp_path)
    assert (status, errors, json.loads(out)["forfeits"]) == (0, "", [0, 0])


@pytest.mark.slow
async def test_the_pages_game_writes_a_record_that_replays_to_a_win(tmp_path):
    assert await run(sys.executable, "-c", GAME, cwd=tmp_path) == (0, "", "")
    record = api.read_record((tmp_path / "game.json").read_bytes())
    assert (record.players, api.replay(record).winner in (0, 1)) == (("Ada", "Bo"), True)


def test_the_pages_loop_plays_the_environment_to_its_end():
    exec(LEARNING, names := {})
    assert (names["env"].agents, names["over"]) == ([], True)


def test_the_page_names_all_that_is_public():
    named = set(re.findall(r"`(\w+)[`(]", PAGE))
    public = {*api.__all__, *learn.__all__, *iceflow_client.__all__} - {"WEB_FOLDER"}
    assert public - named == set()


def test_every_member_of_a_connection_that_the_page_names_exists():
    section = PAGE[PAGE.index("A `Connection` follows") :]
    cells = "".join(re.findall(r"^\| `.*?\|", section, re.MULTILINE))
    connection = iceflow_client.Connection(
        iceflow_client.Address.parse("localhost"), "", None, 0, print
    )
    members = {*dir(connection), *get_type_hints(iceflow_client.Connection)}
    assert set() < set(re.findall(r"`(\w+)[`(]", cells)) <= members


def test_a_position_is_read_by_the_names_of_its_hexes():
    position = positions.position("D4:5:1", "A2 D4 J1 / J7 J8 J8", items={"D4": {"rope": 2}})
    kinds = api.hexes(position)
    some = [kinds[at] for at in ("A1", "A2", "D4", "D5", "E5", "J1")]
    assert (len(kinds), some) == (90, ["cliff", "camp", "floe", "water", "island", "station"])
    assert api.explorers(position, 0) == ["A2", "D4", "J1"]
    assert api.floes(position) == {"D4": {"NE", "SE"}}
    assert api.items(position) == {"D4": api.Items(rope=2)}
    assert api.neighbours(position, "A1") == (("SE", "B1", "NW"), ("S", "A2", "N"))


def test_play_takes_a_step_or_its_text_and_names_the_rule_that_it_breaks():
    start = api.new_game()
    assert api.play(start, "station J2") == api.play(start, api.parse_step("station J2")) != start
    with pytest.raises(api.IllegalStepError, match="A1 is not a station"):
        api.play(start, "station A1")


def test_a_record_needs_the_games_start_and_a_name_for_each_seat():
    start = api.new_game()
    with pytest.raises(api.IceflowError, match="2 players, not 1"):
        api.record_of(start, ["Ada"], [])
    with pytest.raises(api.IceflowError, match="new_game"):
        api.record_of(api.play(start, "station J2"), ["Ada", "Bo"], [])
