"""A table as others see it. No token, and no hash of one, gets past this module."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import compress, count, repeat
from operator import is_not
from typing import Any, TypeVar

from attrs import evolve

from iceflow_protocol.shapes import structure, unstructure
from iceflow_protocol.view import (
    BoardView,
    CardView,
    ClocksView,
    GameView,
    HexView,
    Origin,
    SeatView,
    TableSummary,
    View,
)
from iceflow_server.engine import (
    RUCKSACK_SIZE,
    Acting,
    Board,
    Cell,
    Encounter,
    Floe,
    Items,
    Placing,
    Position,
    Stationing,
    cornered,
)
from iceflow_server.records import Marks, Record
from iceflow_server.table.people.starting import head_start_offer, wins_of
from iceflow_server.table.play.clocks import running
from iceflow_server.table.play.match import may_undo
from iceflow_server.table.play.standing import UNFINISHED, final_places, rating_of
from iceflow_server.table.state import Header, Table, player_of
from iceflow_server.table.views.lengths import lengths_of

T = TypeVar("T")
Plain = dict[str, Any]


def view_of(table: Table, online: tuple[int, ...] = (), spectators: int = 0) -> View:
    header = table.header
    rated, unrated = rating_of(header, table.game.turns)
    return View(
        code=header.code,
        status=header.status,
        options=header.options,
        seats=_seats(header),
        online=online,
        spectators=spectators,
        revision=header.revision,
        step_count=table.game.step_count,
        colours=header.colours,
        figures=header.figures,
        languages=tuple(sorted({seat.language for seat in header.taken.values() if seat.language})),
        game=game_view(table.game.position, over=bool(header.result)) if table.started else None,
        result=header.result,
        clocks=clocks_view(table),
        may_undo=may_undo(table),
        # Each undo raises the revision by one, and lowers the count of steps by one.
        undos=(header.revision - table.game.step_count) // 2,
        chat_count=header.chat_count,
        chat_edition=header.chat_edition,
        spectators_muted=header.spectators_muted,
        previous=header.previous,
        rematch=header.rematch,
        position=unstructure(header.position) if header.position else None,
        earlier=(header.previous, *header.earlier) if header.previous else (),
        votes=header.votes,
        places=places(table),
        ended=header.ended,
        rated=rated,
        unrated=unrated,
        event=header.event,
        gathers=header.gathers,
        lengths=lengths_of(header),
        maker=_maker(header),
        last_round=header.last_turn is not None,
        origin=Origin(header.origin.step_count, header.origin.seats) if header.origin else None,
    )


def places(table: Table) -> tuple[int, ...] | None:
    """A game of the first release has none stored."""
    header = table.header
    return header.places or (final_places(header, table.game.position) if table.started else None)


def summary_of(number: int, header: Header, idle_seconds: int) -> TableSummary:
    return TableSummary(
        number=number,
        code=header.code,
        status=header.status,
        options=header.options,
        seats=_seats(header),
        colours=header.colours,
        figures=header.figures,
        idle_seconds=idle_seconds,
        result=header.result,
        rematch=header.rematch,
        gathers=header.gathers,
        maker=_maker(header),
        event=header.event,
    )


def record_of(header: Header, steps: Iterable[str]) -> Record:
    players = (seat.name if seat else "" for seat in header.seats)
    marks = [
        Marks(colour, seat.bot, seat.level, seat.out, seat.out_at) if seat else Marks(colour)
        for colour, seat in zip(header.colours, header.seats, strict=True)
    ]
    return evolve(
        Record.of(header.variant, players, steps),
        position=header.position,
        result=None if header.result == UNFINISHED else header.result,
        places=header.places,
        ended=header.ended,
    ).shown_as(marks, header.outfits)


@lru_cache(maxsize=64)
def board_view(board: Board) -> BoardView:
    return BoardView(
        name=board.name,
        hexes={name: _hex(board, cell) for name, cell in board.cells.items()},
        floes={
            str(floe): tuple(side.name for side in sides) for floe, sides in board.floes.items()
        },
        cards={
            str(number): CardView(
                card.items.counts(), None if card.island is None else board.names[card.island]
            )
            for number, card in board.cards.items()
        },
        rucksack_size=RUCKSACK_SIZE,
    )


def game_view(position: Position, *, over: bool = False) -> GameView:
    game = plain_game(position)
    return structure(game | {"decision": None} if over else game, GameView, unknown_keys="refuse")


def plain_game(position: Position, earlier: tuple[Position, Plain] | None = None) -> Plain:
    """Return a `GameView` as plain data, sharing all that it can with an earlier position's."""
    names, turn = position.board.names, position.turn
    was, game = (earlier[0], earlier[1].copy()) if earlier else (None, {"floes": {}, "items": {}})
    game["turn"], game["setup"], game["bag"] = turn.seat, position.in_setup, len(position.bag)
    game["floe_done"], game["explorer_done"] = turn.floe_done, turn.explorer_done
    if not was or position.ice is not was.ice:
        floes = was.ice.floes if was else repeat(None)
        game["floes"] = _by_hex(names, game["floes"], floes, position.ice.floes, _floe)
    if not was or position.items is not was.items:
        items = was.items if was else repeat(None)
        game["items"] = _by_hex(names, game["items"], items, position.items, Items.counts)
    if not was or position.explorers != was.explorers:
        game["explorers"] = [[names[cell] for cell in team] for team in position.explorers]
    if not was or position.rucksacks is not was.rucksacks:
        game["rucksacks"] = [rucksack.counts() for rucksack in position.rucksacks]
    if not was or position.supply is not was.supply:
        game["supply"] = position.supply.counts()
    if not was or position.discards is not was.discards:
        game["discards"] = sorted(position.discards)
    if decision := _decision(position):
        game["decision"] = decision
    else:
        game.pop("decision", None)
    return game


def _by_hex(
    names: Mapping[Cell, str],
    shown: Plain,
    before: Iterable[object],
    now: tuple[T, ...],
    show: Callable[[T], Plain | None],
) -> Plain:
    """Return what is `shown` by hex, with the cells made again that have changed."""
    shown = shown.copy()
    for cell in compress(count(), map(is_not, before, now)):
        if data := show(now[cell]):
            shown[names[cell]] = data
        elif cell in names:
            shown.pop(names[cell], None)
    return shown


def _floe(floe: Floe | None) -> Plain | None:
    return {"id": floe.id, "turned": floe.turned} if floe else None


def _seats(header: Header) -> tuple[SeatView, ...]:
    head_starts = header.head_starts
    return tuple(
        SeatView(
            kind="bot" if seat.bot else "person",
            name=seat.name,
            level=seat.level,
            out=seat.out,
            lent=seat.lent,
            offers_draw=seat.offers_draw,
            muted=seat.holder in header.muted,
            vote=seat.vote,
            wins=wins_of(header, number),
            out_at=seat.out_at,
            awaited=seat.awaited,
            player=player_of(seat.player),
            asked_by=seat.asker.name if seat.asker else None,
            head_start=head_starts[number],
            head_start_offer=head_start_offer(header, number),
            guide=seat.guide,
            language=seat.language,
        )
        if seat
        else SeatView("empty")
        for number, seat in enumerate(header.seats)
    )


def _maker(header: Header) -> str | None:
    """If whoever made an open table has no seat at it, it goes by the first person who has."""
    if header.status != "open":
        return None
    people = [number for number, seat in header.taken.items() if not seat.bot]
    return next((header.taken[n].name for n in (*header.seats_held(header.owner), *people)), None)


def clocks_view(table: Table) -> ClocksView | None:
    if not table.header.clocks:
        return None
    return ClocksView(table.header.clocks, table.since, running(table), table.header.paused)


def _decision(position: Position) -> Plain | None:
    seat = position.seat
    match position.phase:
        case Acting():
            return {"seat": seat, "kind": "turn"}
        case Stationing():
            return {"seat": seat, "kind": "station"}
        case Placing(floe, card, items):
            drawn = {"id": floe, "card": card, "items": items.counts()}
            return {"seat": seat, "kind": "place", "drawn": drawn}
        case Encounter() as encounter:
            kind = "airlift" if cornered(position, encounter) else "bear"
            return {"seat": seat, "kind": kind, "at": position.board.names[encounter.at]}
        case _:
            return None


def _hex(board: Board, cell: Cell) -> HexView:
    (x, y), currents = board.grid.centre(cell), board.currents.get(cell)
    return HexView(
        kind=board.kind(cell),
        x=x,
        y=y,
        currents={side.name: count for side, count in currents.items()} if currents else None,
        source=bool(board.sources >> cell & 1) or None,
        label=board.island_names.get(cell),
    )
