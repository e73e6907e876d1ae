import json

import pytest

from iceflow_server import boards
from iceflow_server.records import read_record, replay

ARENA = ("arena", "normal", "easy", "--seed", 1, "--games", 2)
SMALL = {
    "setup_floes": 0,
    "islands": {f"{column}{row}": "" for column in "BCDEFGHI" for row in (4, 5)},
}


def records_in(folder):
    return [read_record(path.read_bytes()) for path in sorted(folder.iterdir())]


def board_file(folder, **changes):
    path = folder / "mine.json"
    path.write_text(json.dumps(json.loads(boards.content("diomede")) | {"name": "mine"} | changes))
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "rules", "board"),
    [((), 2, "chukchi"), (("--rules", 1), 1, "chukchi"), (("--board", "bering"), 2, "bering")],
)
def test_each_game_has_a_record_that_replays_to_its_result(iceflow, tmp_path, flags, rules, board):
    _, out, _ = iceflow(*ARENA, *flags, "--json", "--records", tmp_path / "new" / "games")
    report, records = json.loads(out), records_in(tmp_path / "new" / "games")
    assert {(each.rules, each.board) for each in records} == {(rules, board)}
    assert (report["rules"], report["board"]) == (rules, board)
    assert [each.players for each in records] == [("normal 1", "easy 2"), ("easy 2", "normal 1")]
    assert [replay(each).winner for each in records] == [each.result.winner for each in records]
    winners = [each.players[each.result.winner] for each in records]
    assert report["wins"] == [winners.count("normal 1"), winners.count("easy 2")]


def test_a_board_from_a_file_is_whole_in_the_records(iceflow, tmp_path):
    iceflow(*ARENA, "--board", board_file(tmp_path, **SMALL), "--records", tmp_path / "games")
    assert [each.board.name for each in records_in(tmp_path / "games")] == ["mine", "mine"]


def test_no_record_is_written_over(iceflow, tmp_path):
    (earlier := tmp_path / "seed-1-game-0002.json").write_text("another game")
    status, _, errors = iceflow(*ARENA, "--records", tmp_path)
    assert (status, errors.count("\n"), earlier.name in errors) == (1, 1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["another game"]


@pytest.mark.parametrize("folder", ["file", "file/games"])
def test_a_folder_that_cannot_be_written_is_one_line(iceflow, tmp_path, folder):
    (tmp_path / "file").touch()
    status, out, errors = iceflow(*ARENA, "--records", folder)
    assert (status, out, errors.count("\n"), "file" in errors) == (1, "", 1, True)


def test_a_board_with_too_few_stations_for_the_bots_is_one_line(iceflow, tmp_path):
    small = board_file(tmp_path, stations=["J2", "J4", "J6"])
    status, _, errors = iceflow("board", "check", small, "--games", 1, "--players", 3)
    assert (status, errors.count("\n"), "mine" in errors) == (1, 1, True)


@pytest.mark.slow
def test_a_boards_check_gives_the_arenas_figures_for_normal_under_rules_2(iceflow):
    games = ("--games", 1, "--seed", 5)
    status, checked, _ = iceflow("board", "check", "bering", *games)
    _, played, _ = iceflow("arena", "normal", "normal", "--board", "bering", *games)
    assert status == 0
    assert checked[checked.index("End in a win") :] == played[played.index("End in a win") :]
    assert iceflow("board", "check", "bering", "--seed", 5)[0] == 2


def test_a_head_start_goes_round_the_seats_with_its_bot(iceflow, tmp_path):
    short = ("--board", "narrows", "--quick-start", "--head-starts", "1,2")
    iceflow(*ARENA, *short, "--records", tmp_path)
    records = records_in(tmp_path)
    assert [each.head_starts for each in records] == [(1, 2), (2, 1)]
    assert [replay(each).winner for each in records] == [each.result.winner for each in records]


@pytest.mark.parametrize("wrong", ["1", "0,3", "0,one", "", "0,1,0"])
def test_head_starts_that_do_not_fit_the_bots_are_refused(iceflow, wrong):
    status, _, errors = iceflow(*ARENA, "--head-starts", wrong)
    assert (status, "for each of 2 bots, as in 0,1" in errors) == (2, True)
