"""What the board editor asks of the server."""

import json
from xml.etree import ElementTree

import pytest

from iceflow_protocol import limits
from iceflow_protocol.editor import TrialGame
from iceflow_server import boards
from iceflow_server.boards.faults import Must
from iceflow_server.boards.picture import picture
from iceflow_server.bots.arena import pace_of, trial_game
from iceflow_server.hall import board_folder
from iceflow_server.store.database import FILE_NAME
from iceflow_server.store.recovery import restore_newest
from tests.client.test_catalogues import ENGLISH
from tests.support.boards import LONG_STRAIT, board, open_sea, shelf
from tests.support.servers import ADA, serve, wire

LANES, CARDS = LONG_STRAIT["lanes"], LONG_STRAIT["cards"]


async def check(raw, data):
    return await raw.ask("check_board", content=json.dumps(data).encode())


async def keep(raw, server, data, **fields):
    key = (await check(raw, data))["key"]
    return await raw.ask("keep_board", token=server.host_token, board=key, **fields), key


async def kept(raw):
    return {each["title"]: each["key"] for each in (await raw.ask("list_kept_boards"))["boards"]}


async def board_at(raw, title):
    table = (await raw.ask("create", token=ADA, seats=2, board=title))["table"]
    return json.loads((await raw.ask("show_variant", table=table))["record"])["board"]


async def test_one_fault_hides_no_other_and_each_has_its_place(server):
    faulty = board(
        islands={"E6": "", "I5": "", "A4": "", "B1": ""},
        forks={"C3": {"N": 1, "S": 1, "NE": 1, "SE": 9}},
        cards=CARDS | {"2": {"island": "C4", "items": {"bear": 1}}},
        setup_floes=41,
    )
    async with wire(server) as raw:
        answer = await check(raw, faulty)
    assert "key" not in answer
    assert [(each["code"], each["path"], each.get("hexes")) for each in answer["faults"]] == [
        ("be_between_shores", ["islands"], ["A4"]),
        ("be_in_lane", ["lanes", "B", "source"], ["B1"]),
        ("have_sides", ["forks", "C3"], ["C3"]),
        ("be_number", ["forks", "C3", "SE"], ["C3"]),
        ("have_no_bear", ["cards", "2", "items", "bear"], None),
        ("be_island", ["cards", "2", "island"], ["C4"]),
        ("fit_setup", ["setup_floes"], None),
    ]


def test_the_check_stops_at_500_faults():
    with pytest.raises(boards.BoardError) as refused:
        boards.checked(board(camps=[0] * 30_000))
    assert len(refused.value.faults) == 500


def test_the_checks_picture_has_every_floe_and_card():
    drawn = ElementTree.fromstring(picture(boards.load("chukchi")))
    floes, cards = (drawn.findall(f".//*[@class='{kind}']") for kind in ("floe", "card"))
    assert (len(floes), len(floes[23].findall(".//*[@stroke]"))) == (24, 4)
    assert (len(cards), list(cards[15].itertext())) == (16, ["16", "1 fish", "on E5"])


def test_every_fault_and_every_invented_name_has_its_words_in_the_catalogue():
    made = [boards.invent(seed) for seed in range(200)]
    words = {word for each in made for word in (*each["name"].split(), *each["islands"].values())}
    keys = [f"fault.{must.name.lower()}" for must in Must] + [f"surprise.{each}" for each in words]
    assert set(keys) <= ENGLISH.keys()


@pytest.mark.parametrize("junk", [None, 7, "x", [[]], {"1": 7, "B": {"source": 7}, "E6": []}])
@pytest.mark.parametrize(
    "key", sorted(LONG_STRAIT.keys() & boards.blank().keys() - {"columns", "rows"})
)
def test_whatever_is_wrong_with_a_file_what_is_left_has_a_shape_that_can_be_edited(key, junk):
    with pytest.raises(boards.BoardError) as refused:
        boards.checked(LONG_STRAIT | {key: junk, "name": ""})
    left = boards.editable(refused.value.sound)
    with pytest.raises(boards.BoardError) as again:
        boards.checked(left)
    # Each of these can be mended with the editor's controls.
    mendable = {"be_text", "have_places", "be_number", "fit_setup"}
    assert {fault.code for fault in again.value.placed} <= mendable
    assert left["lanes"].keys() == LANES.keys()


def test_a_faulty_file_with_no_bears_is_not_given_any():
    with pytest.raises(boards.BoardError) as refused:
        boards.checked(board(name="", stock={"rope": 9, "fish": 9}))
    assert boards.editable(refused.value.sound)["stock"] == {"rope": 9, "fish": 9, "bear": 0}


async def test_a_blank_board_lacks_only_a_name_camps_and_stations(server):
    async with wire(server) as raw:
        answer = await raw.ask("open_board")
    assert [fault["path"] for fault in answer["faults"]] == [["name"], ["camps"], ["stations"]]
    assert json.loads(answer["file"]) == boards.blank()


async def test_a_board_on_offer_is_saved_as_the_very_file_that_it_came_from(server):
    async with wire(server) as raw:
        answer = await raw.ask("open_board", board="chukchi")
        refused = await raw.ask("keep_board", token=server.host_token, board=answer["key"])
    assert answer["file"].splitlines() == boards.content("chukchi").splitlines()
    assert refused["code"] == "built_in_board"


async def test_a_board_of_64_kib_comes_in_pieces_and_goes_back_no_larger(server):
    async def sent(content):
        *pieces, last = range(0, len(content), limits.UPLOAD_BYTES)
        for offset in pieces:
            await raw.ask("upload", offset=offset, content=content[offset:][: limits.UPLOAD_BYTES])
        return await raw.ask("check_board", content=content[last:], uploaded=last)

    def compact(data):
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()

    room = limits.BOARD_BYTES - len(compact(board(notes="")))
    large = board(notes="冰" * (room // 3) + "x" * (room % 3))
    async with wire(server) as raw:
        answer = await sent(compact(large))
        assert answer["file"] == compact(large)
        assert await board_at(raw, answer["key"]) == large
        (fault,) = (await sent(compact(large) + b" "))["faults"]
        lost = await raw.ask("check_board", content=b"}", uploaded=limits.UPLOAD_BYTES)
    assert (fault["code"], lost["code"]) == ("too_large", "upload_broken")


async def test_a_guest_plays_a_draft_at_once_and_no_other_guest_is_offered_it(server):
    impostor = board(name="chukchi")
    async with wire(server) as raw, wire(server) as other:
        key = (await check(raw, impostor))["key"]
        for number in range(3):
            await check(other, board(name=f"Draft {number}"))
        assert await board_at(raw, key) == impostor
        assert await board_at(raw, "chukchi") == "chukchi"
        assert (await raw.ask("keep_board", token=ADA, board=key))["code"] == "not_host"
        assert (other.all("server_changed"), await kept(other)) == ([], {})


def test_only_so_many_drafts_are_held(monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", 2)
    drafts = boards.Shelf().drafts
    keys = [drafts.hold(author, boards.checked(board(name=author))) for author in "abc"]
    assert [bool(drafts.find(key)) for key in keys] == [False, True, True]


async def test_kept_boards_of_one_name_keep_their_own_titles_through_a_restore(tmp_path):
    first, second, third = (board(name="<b>'; 冰", setup_floes=count) for count in (1, 2, 3))
    async with serve(tmp_path, keep_copies=True) as server, wire(server) as raw:
        _, old = await keep(raw, server, first)
        _, replaced = await keep(raw, server, second)
        await keep(raw, server, second)
        assert list(await kept(raw)) == ["<b>'; 冰", "<b>'; 冰 (2)"]
        assert "<b>'; 冰 (2)" in raw.all("server_changed")[-1]["offers"][0]["values"]
        await raw.ask("remove_board", token=server.host_token, key=old)
        _, key = await keep(raw, server, third, replacing=replaced)
    (tmp_path / FILE_NAME).unlink()
    restore_newest(tmp_path, pytest.fail)
    async with serve(tmp_path) as server, wire(server) as raw:
        assert await kept(raw) == {"<b>'; 冰 (2)": key}
        assert await board_at(raw, "<b>'; 冰 (2)") == third


async def test_kept_boards_and_drafts_outlast_a_change_in_the_hosts_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(board_folder, "LOOK_SECONDS", 0.01)
    (folder := tmp_path / "boards").mkdir()
    async with serve(tmp_path / "data", shelf=shelf(folder)) as server, wire(server) as raw:
        await keep(raw, server, board(name="Mine"))
        draft = (await check(raw, board(name="Draft")))["key"]
        (folder / "mine.json").write_text(json.dumps(board(name="Mine", setup_floes=1)))
        assert (await raw.next("server_changed"))["offers"][0]["values"][-2:] == [
            "Mine",
            "Mine (2)",
        ]
        assert await board_at(raw, "Mine (2)") == board(name="Mine")
        assert await board_at(raw, draft) == board(name="Draft")


async def test_a_server_keeps_only_so_many_boards_but_can_still_replace_one(server, monkeypatch):
    monkeypatch.setattr(limits, "HOSTS_BOARDS", 1)
    async with wire(server) as raw:
        _, key = await keep(raw, server, board(name="One"))
        refused, _ = await keep(raw, server, board(name="Two"))
        await keep(raw, server, board(name="Two"), replacing=key)
        assert (refused["code"], list(await kept(raw))) == ("too_many_boards", ["Two"])


@pytest.mark.slow
async def test_a_trial_tells_how_the_bots_games_went(server, monkeypatch):
    monkeypatch.setattr(limits, "TRIAL_GAMES", 2)
    narrow = open_sea(5, 5, name="Puddle")
    async with wire(server) as raw:
        trial = await raw.ask("try_board", board=(await check(raw, narrow))["key"])
    played = [trial_game(boards.checked(narrow), number) for number in range(2)]
    assert trial["games"] == [{"rounds": each.rounds, "ending": "won"} for each in played]
    assert trial["median_rounds"] == max(each.rounds for each in played)


def test_a_trials_game_stops_when_its_time_is_up():
    assert trial_game(boards.load(), 0, seconds=-1) == TrialGame(0, "stopped")


@pytest.mark.parametrize(
    ("rounds", "pace"),
    [((7, 7, 30), "short"), ((8, 8, 1), "good"), ((22,), "good"), ((23,), "long")],
)
def test_a_boards_pace_goes_by_its_median_game_unless_one_is_not_won(rounds, pace):
    games = [TrialGame(each, "won") for each in rounds]
    assert (pace_of(games), pace_of([*games, TrialGame(12, "drawn")])) == (pace, "stuck")


def test_a_seed_makes_one_sound_board_and_no_two_maps_are_alike():
    made = [boards.invent(seed) for seed in range(100)]
    assert made[7] == boards.invent(7)
    maps = [boards.checked(each) for each in made]
    assert len({json.dumps([each["lanes"], each["forks"]]) for each in made}) == 100
    assert len({each.grid for each in maps}) >= 12
    assert {each.islands.bit_count() for each in maps} >= {0, 1, 2, 3}
