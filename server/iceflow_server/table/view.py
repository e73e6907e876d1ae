"""A table as others see it. No token, and no hash of one, gets past this module."""

import math
from collections.abc import Iterable
from functools import cache

from iceflow_protocol.view import (
    BoardView,
    CardView,
    Decision,
    DrawnFloe,
    FloeView,
    GameView,
    HexView,
    SeatView,
    TableSummary,
    View,
)
from iceflow_server import engine
from iceflow_server.engine import Board, Position
from iceflow_server.engine.bears import cornered
from iceflow_server.engine.grid import Cell, cells_of
from iceflow_server.engine.position import RUCKSACK_SIZE, Encounter, Placing, Stationing
from iceflow_server.records import Record
from iceflow_server.table.state import Header, Seat, Table


def view_of(table: Table, online: tuple[int, ...] = (), spectators: int = 0) -> View:
    header = table.header
    return View(
        code=header.code,
        status=header.status,
        options=header.options,
        seats=tuple(map(_seat, header.seats)),
        online=online,
        spectators=spectators,
        revision=header.revision,
        step_count=table.game.step_count,
        game=None if header.status == "open" else _game(table),
        result=header.result,
    )


def summary_of(number: int, header: Header) -> TableSummary:
    seats = tuple(map(_seat, header.seats))
    return TableSummary(number, header.code, header.status, header.options, seats, header.result)


def record_of(header: Header, steps: Iterable[str]) -> Record:
    return Record(
        players=tuple(seat.name if seat else "" for seat in header.seats),
        steps=tuple(steps),
        options=engine.Options(header.options.floes),
        board=header.board,
        result=header.result,
    )


@cache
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


def _seat(seat: Seat | None) -> SeatView:
    if seat is None:
        return SeatView("empty")
    return SeatView("bot" if seat.bot else "person", seat.name, seat.level)


def _game(table: Table) -> GameView:
    position = table.game.position
    names = position.board.names
    floes = ((cell, position.ice.floes[cell]) for cell in cells_of(position.ice.mask))
    return GameView(
        turn=position.turn.seat,
        setup=position.setup_floes > 0,
        floe_done=position.turn.floe_done,
        explorer_done=position.turn.explorer_done,
        floes={names[cell]: FloeView(floe.id, floe.turned) for cell, floe in floes if floe},
        items={
            names[cell]: counts
            for cell in cells_of(position.places)
            if (counts := position.items[cell].counts())
        },
        explorers=tuple(tuple(names[cell] for cell in team) for team in position.explorers),
        rucksacks=tuple(rucksack.counts() for rucksack in position.rucksacks),
        supply=position.supply.counts(),
        bag=len(position.bag),
        discards=tuple(sorted(position.discards)),
        decision=None if table.deciding is None else _decision(position),
    )


def _decision(position: Position) -> Decision:
    seat = position.seat
    match position.phase:
        case Stationing():
            return Decision(seat, "station")
        case Placing(floe, card, items):
            return Decision(seat, "place", drawn=DrawnFloe(floe, card, items.counts()))
        case Encounter() as encounter:
            kind = "airlift" if cornered(position, encounter) else "bear"
            return Decision(seat, kind, at=position.board.names[encounter.at])
        case _:
            return Decision(seat, "turn")


def _hex(board: Board, cell: Cell) -> HexView:
    kinds = {
        "sea": board.sea,
        "island": board.islands,
        "camp": board.camps,
        "station": board.stations,
    }
    column, row = board.grid.locate(cell)
    currents = board.currents.get(cell)
    return HexView(
        kind=next((kind for kind, mask in kinds.items() if mask >> cell & 1), "cliff"),
        x=column * 1.5,
        y=round((row + column % 2 / 2) * math.sqrt(3), 4),
        currents={side.name: count for side, count in currents.items()} if currents else None,
        source=bool(board.sources >> cell & 1) or None,
        label=board.island_names.get(cell),
    )
