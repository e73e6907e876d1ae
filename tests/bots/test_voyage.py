"""Each level has a strait of its own, and a win there earns up to three stars."""

from functools import cache
from random import Random

import pytest
from attrs import evolve

from iceflow_client import connect
from iceflow_client.terminal.words import Words
from iceflow_protocol import requests
from iceflow_protocol.study import Review, ShowLadder, ShowVoyage
from iceflow_server import engine
from iceflow_server import table as tables
from iceflow_server.bots.play import LADDER, LEVELS
from iceflow_server.records import Record
from iceflow_server.voyage import STRAITS, aims_met
from tests.bots.test_ladder import beaten
from tests.support.games import merged
from tests.support.servers import ADA, put_in_store, serve


@cache
def played(level, seed, code="GAME"):
    """Return a whole game on a level's strait, in which `normal` chooses for both seats."""
    random, board = Random(seed), STRAITS[level].board
    create = requests.Create("", ADA, 2, "Ada", start_when_full=True, quick_start=True, board=board)
    bot, world = requests.AddBot("", code, ADA, level), tables.World(random.randrange)
    changes = [tables.decide(tables.create(create, code).table, bot, world)]
    while (table := changes[-1].table).deciding is not None:
        step = LEVELS["normal"].choose(table.game.position, random)
        changes.append(tables.play_for_seat(table, step, random.randrange))
    return merged(changes)


def record_of(game):
    return Record.of(game.table.header.variant, "AB", (each.step for each in game.steps))


def counted_from_what_was_told(game, seat):
    """Count again, from the steps as players are told them and not from the tally."""
    board, own = game.table.header.variant.board, [s for s in game.steps if s.seat == seat]
    camps = {name for name, cell in board.cells.items() if board.kind(cell) == "camp"}
    arrivals = [s.seat for s in game.steps if s.kind in ("move", "flee") and s.to in camps]
    moves = [s for s in own if s.kind in ("move", "flee")]
    position, ridden, swims = engine.start(game.table.header.variant), [0], 0
    for each in game.steps:
        if each in moves:
            swims += sum(position.water >> board.cells[at] & 1 for at in each.path)
        after = engine.play(position, engine.parse_step(each.step))
        if (
            each.kind == "drift"
            and board.cells[each.at] in position.explorers[seat]
            and each in own
        ):
            line = board.line(board.cells[each.at], engine.parse_step(each.step).side)
            ridden.append([board.cells[each.at], *line].index(board.cells[each.to]))
        position = after
    return {
        "angler": sum(s.kind == "fish" for s in own),
        "rider": max(ridden),
        "climber": sum((s.cost or {}).get("rope", 0) for s in moves),
        "swimmer": swims,
        "tamer": sum(s.kind == "divert" for s in own),
        "strider": max(len(s.path) - 1 for s in moves),
        "pioneer": arrivals[0] == seat,
        "rival_home": arrivals.count(1 - seat),
        "turns": sum(s.kind == "end" for s in own) + 1,
    }


def test_every_level_has_a_character_and_a_strait_of_its_own():
    assert list(STRAITS) == list(tables.CHARACTERS) == list(LADDER)
    assert len({each.board for each in STRAITS.values()}) == len({*tables.CHARACTERS.values()}) == 8
    for t in map(Words, ("en", "zh-Hant")):
        for level, strait in STRAITS.items():
            assert t(f"voyage.strait.{strait.board}") != t(f"voyage.about.{level}")
            assert t(f"bot.{tables.CHARACTERS[level]}") in t(f"voyage.about.{level}")
            assert len({t(f"voyage.aim.{aim.kind}", count=aim.count) for aim in strait.aims}) == 3


@pytest.mark.parametrize("level", STRAITS)
def test_a_game_on_each_strait_is_won_and_earns_the_stars_whose_aims_it_met(level):
    for game in (played(level, seed) for seed in range(2)):
        seat, feat = game.table.header.result.winner, STRAITS[level].feat
        counts = counted_from_what_was_told(game, seat)
        met = (
            counts[feat.kind] <= 1 if feat.kind == "rival_home" else counts[feat.kind] >= feat.count
        )
        quick = counts["turns"] <= STRAITS[level].turns
        assert aims_met(level, seat, record_of(game)) == (True, met, quick)


def three_stars(level, code="GAME"):
    games = (played(level, seed, code) for seed in range(100))
    wins = (game for game in games if game.table.header.result.winner == 0)
    return next(game for game in wins if all(aims_met(level, 0, record_of(game))))


def test_a_head_start_or_another_strait_leaves_one_star():
    record = record_of(three_stars("2"))
    assert aims_met("2", 0, evolve(record, head_starts=(1, 0))) == (True, False, False)
    assert aims_met("3", 0, record) == (True, False, False)


async def test_stored_wins_count_and_a_win_on_a_strait_leads_to_the_next(tmp_path):
    await put_in_store(tmp_path, beaten("OLD", "easy", board="chukchi"), three_stars("2"))
    async with serve(tmp_path) as server, connect(server.url) as guest:
        assert (await guest.ask_club(ShowLadder)).board == "narrows"
        voyage = await guest.ask_club(ShowVoyage, None, ("OLD", "GAME"))
        assert [sum(stage.stars) for stage in voyage.stages] == [1, 3, 0, 0, 0, 0, 0, 0]
        onward, old = [await guest.ask_club(Review, at, 0, brief=True) for at in ("GAME", "OLD")]
    assert (voyage.suggested, onward.board, onward.stars) == ("3", "kotzebue", (True,) * 3)
    assert (old.board, old.stars) == ("chukchi", ())


async def test_a_bot_sits_under_its_characters_name_and_a_second_is_numbered(server):
    async with connect(server.url) as ada:
        await ada.create(4, "Ada")
        for level in ("8", "1", "8"):
            await ada.add_bot(level)
        assert [seat.name for seat in ada.view.seats] == ["Ada", "Orca", "Puffin", "Orca 2"]
