import json

import pytest

from iceflow_protocol.view import Result
from iceflow_server.records import RecordError, read_record, replay, report, summary, write_record
from tests.support.cases import case, replayed
from tests.support.positions import record

GAME = case("game 0")
NEW = {"format": "iceflow-record/1", "players": ["Ada", "博"], "steps": []}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    typed = GAME["record"] | {"steps": [f" {step.upper()} " for step in GAME["record"]["steps"]]}
    content = json.dumps(typed, indent=2).replace("\n", "\r\n").encode(encoding)
    assert report(replay(read_record(content))) == GAME["expect"]


@pytest.mark.parametrize("data", [NEW, GAME["record"], case("position 0")["record"]])
def test_a_written_record_reads_back_and_names_its_rules_and_board(data):
    original = read_record(json.dumps(data).encode())
    written = write_record(original)
    assert read_record(written) == original
    assert json.loads(written).items() >= {"rules": 1, "board": "bering"}.items()


@pytest.mark.parametrize(
    "result", ["1-0", 7, None, {"winner": 0}, {"reason": "camps", "winner": 9}]
)
def test_further_keys_are_ignored(result):
    content = json.dumps(NEW | {"chat": [], "result": result}).encode()
    assert read_record(content) == read_record(json.dumps(NEW).encode())


def test_the_records_result_overrides_the_engines():
    drawn = read_record(json.dumps(GAME["record"] | {"result": {"reason": "no_moves"}}).encode())
    assert drawn.result == Result("no_moves")
    assert "ranked by position: no explorer has moved" in summary(drawn, replay(drawn))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b'{"format":\n x}', "line 2, column 2"),
        (b"[]", "one JSON object"),
        (b'{"players": ["Ren\xe9"]}', "UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (8 * 2**20 + 1), "8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(content, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "iceflow-record/3"}, "iceflow-record/3"),
        ({"rules": 3}, 'rules must be 1 or 2, not "3"'),
        ({"rules": True}, "rules must be a whole number"),
        (
            {"board": "../baltic"},
            'board must be anadyr, .*chukchi, .*wrangel or a whole board, not "../baltic"',
        ),
        ({"options": {"floes": "any"}}, 'options.floes must be free or own, not "any"'),
        ({"options": {"fog": True}}, 'options has the unknown key "fog"'),
        ({"players": ["Ada"]}, "2 to 4"),
        ({"players": "AB"}, "players must be a list"),
        ({"steps": ["station J1", 3]}, r"steps\[1\] must be text"),
        ({"steps": ["end"] * 100_001}, "100,000 steps"),
        ({"steps": ["station J1", "station J3"]}, 'step 2, "station J3": J3 is not a station'),
        ({"steps": ["\x1b[2J"]}, r'step 1, "\\x1b\[2J"'),
    ],
)
def test_a_wrong_value_is_refused_by_name(change, cause):
    with pytest.raises(RecordError, match=cause):
        replayed(NEW | change)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (record(turn=2), "turn must be a seat"),
        (record("E5:1"), "not on the sea"),
        (record("D4:25"), "no floe 25"),
        (record("D4:1 D5:1"), "floe 1 is on the board twice"),
        (record("D4:1:6"), "turned 0 to 5"),
        (record(explorers="D4 J1 J2 / J7 J8 J8"), 'explorer on "D4" is not on a place'),
        (record(explorers="J1 J2 / J7 J8 J8"), "must have 3 explorers"),
        (record(explorers="J1 J1 J2 / J1 J8 J8"), "J1 has more than two"),
        (record(explorers="A2 A2 J2 / J7 J8 J8"), "two explorers of one colour"),
        (record(explorers="A2 A4 A7 / J7 J8 J8"), "already won"),
        (record(items={"J3": {"rope": 1}}), 'item on "J3" is not on a place'),
        (record(items={"E5": {"rope": 14}}), "more than the 15"),
        (record(items={"E5": {"fish": -1}}), "below zero"),
        (record(items={"E5": {"seal": 1}}), 'unknown key "seal"'),
        (record(items={"E5": {"bear": 3}}), "more than 2 bears"),
        (record(items={"J4": {"bear": 1}}), "on the shore"),
        (record(explorers="E5 J1 J2 / J7 J8 J8", items={"E5": {"bear": 1}}), "share E5"),
        (record(rucksack=(2, 2)), "more than 3 items"),
        (record(rucksacks=[{}]), "one entry for each player"),
        (record(discards=list(range(1, 17))), "all the cards"),
        (record(discards=[3, 3]), "discarded twice"),
        (record(discards=[17]), "1 to 16"),
    ],
)
def test_an_impossible_position_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        replayed(data)


def test_a_fixed_word_reads_the_same_in_any_case_width_or_spacing():
    typed = {"format": "IceFlow-Record/1 ", "board": "Bering", "options": {"floes": " \uff2fWN"}}
    clean = read_record(json.dumps(NEW | {"options": {"floes": "own"}}).encode())
    assert read_record(json.dumps(NEW | typed).encode()) == clean


@pytest.mark.parametrize("carried", ["11 21", "11 21 21", "11 21 12 12"])
def test_a_fair_start_gives_later_seats_an_item_from_the_supply_and_is_kept_in_the_record(carried):
    players = ["Ada"] * len(carried.split())
    data = NEW | {"players": players, "steps": [], "options": {"fair_start": True}}
    position = replay(read_record(write_record(read_record(json.dumps(data).encode()))))
    assert [f"{each.rope}{each.fish}" for each in position.rucksacks] == carried.split()
    assert sum(position.rucksacks, position.supply) == position.board.stock
