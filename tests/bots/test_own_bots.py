import json
import textwrap
from functools import partial

import pytest

from iceflow_client import connect
from iceflow_server.records import read_record, replay
from tests.support.calls import call

FIRST = """
    from iceflow import api

    class Mine:
        def choose(self, position, random):
            print("thinking")
            return str(random.choice(api.legal_steps(position)))

    mine = Mine()
"""
FAULTY = """
    import os
    from iceflow import api

    class Mine:
        def choose(self, position, random):
            if position.in_setup:
                return api.legal_steps(position)[0]
            {fault}
"""


def write(folder, text, name="mine.py"):
    (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")


@pytest.fixture
def arena(iceflow):
    return partial(iceflow, "arena", "--seed", 1, "--json")


@pytest.mark.slow
def test_a_class_in_a_file_and_an_object_in_a_module_play_the_same_seeded_game(arena, tmp_path):
    write(tmp_path, FIRST)
    games = []
    for folder, bot in [("a", "mine.py:Mine"), ("b", "mine:mine")]:
        status, out, errors = arena(bot, "easy", "--games", 1, "--records", folder)
        assert (status, json.loads(out)["forfeits"]) == (0, [0, 0])
        assert set(errors.split()) == {"thinking"}
        games += [read_record(path.read_bytes()) for path in (tmp_path / folder).iterdir()]
    assert [game.players for game in games] == [("Mine 1", "easy 2"), ("mine 1", "easy 2")]
    assert games[0].steps == games[1].steps


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("return 1 / 0", "it raised ZeroDivisionError (mine.py, line 9): division by zero."),
        ("return api.play(position, 'end')", "it raised IllegalStepError (mine.py, line 9): A"),
        ("return 'end'", 'it played "end", which is illegal. A turn cannot end before'),
        ("return 'fly'", 'it played "fly", which is illegal. "fly" is not a step.'),
        ("return None", "it returned None, which is not a step."),
        ("raise SystemExit", "it raised SystemExit (mine.py, line 9)."),
        ("os._exit(3)", "its process ended."),
    ],
)
def test_a_bot_at_fault_forfeits_by_name_and_the_arena_goes_on(arena, tmp_path, fault, told):
    write(tmp_path, FAULTY.format(fault=fault))
    # Each game starts the bot's process, so only one fault of each kind is followed by another.
    games = 2 if fault in ("return 1 / 0", "return 'end'", "os._exit(3)") else 1
    status, out, errors = arena("mine.py:Mine", "easy", "--games", games)
    report = json.loads(out)
    assert (status, report["wins"], report["forfeits"]) == (0, [0, games], [games, 0])
    for number, line in zip(range(1, games + 1), errors.splitlines(), strict=True):
        assert line.startswith(f"mine.py:Mine forfeits game {number}: {told}")


@pytest.mark.slow
def test_a_bot_that_hangs_forfeits(arena, tmp_path):
    write(tmp_path, "class Mine:\n def choose(self, position, random):\n  while True: pass")
    bots = ("easy", "mine.py:Mine")
    status, out, errors = arena(*bots, "--games", 2, "--time-limit", 0.2)
    assert (status, json.loads(out)["wins"]) == (0, [2, 0])
    assert errors.count("it took more than 0.2 s over one step.") == 2


@pytest.mark.slow
def test_the_others_play_on_after_a_forfeit_and_the_record_holds(arena, tmp_path):
    write(tmp_path, FAULTY.format(fault="raise ValueError"))
    arena("mine.py:Mine", "easy", "easy", "--games", 1, "--records", "games")
    (record,) = (read_record(path.read_bytes()) for path in (tmp_path / "games").iterdir())
    assert [seat.out for seat in record.seats] == ["resigned", None, None]
    assert replay(record).winner == record.result.winner != 0


@pytest.mark.parametrize(
    ("text", "bot", "told"),
    [
        (FIRST, "yours.py:Mine", "there is no file yours.py"),
        (FIRST, "yours:Mine", "No module named 'yours'"),
        (FIRST, "mine.py:Yours", "mine.py has nothing named Yours"),
        ("class Mine: pass", "mine.py:Mine", "Mine has no method choose(position, random)"),
        ("class Mine", "mine.py:Mine", "SyntaxError: expected ':' (mine.py, line 1)"),
    ],
)
def test_a_bot_that_does_not_load_is_one_line_and_no_game(arena, tmp_path, text, bot, told):
    write(tmp_path, text)
    status, out, errors = arena(bot, "easy")
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"iceflow: Cannot load {bot}: ")
    assert told in errors


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("mine.py", "easy"), "FILE.py:NAME"),
        (("x" * 500 + ":Mine", "easy"), "500 characters"),
        (("easy", "easy", "--time-limit", "nan"), "--time-limit"),
    ],
)
def test_a_bot_or_limit_of_the_wrong_form_is_a_usage_error(arena, arguments, told):
    status, _, errors = arena(*arguments)
    assert (status, told in errors) == (2, True)


async def at_a_table(folder, server):
    table = ("--new", 2, "--against", "easy", "--delay", 0, "--record", "game.json")
    return await call("bot", server.url, *table, "--level", "mine.py:Mine", cwd=folder)


@pytest.mark.slow
async def test_a_bot_of_ones_own_plays_a_game_at_a_server(tmp_path, server, capfd):
    write(tmp_path, FIRST)
    status, _, _ = await at_a_table(tmp_path, server)
    assert (status, capfd.readouterr().err.split()[0]) == (0, "thinking")
    assert read_record((tmp_path / "game.json").read_bytes()).result


@pytest.mark.slow
async def test_at_a_server_a_bot_at_fault_resigns_and_is_named(tmp_path, server):
    write(tmp_path, FAULTY.format(fault="return 'end'"))
    status, code, errors = await at_a_table(tmp_path, server)
    assert (status, errors.startswith('iceflow: mine.py:Mine forfeits: it played "end"')) == (
        1,
        True,
    )
    async with connect(server.url) as connection:
        await connection.watch(code.strip())
        assert [seat.out for seat in connection.view.seats] == ["resigned", None]
