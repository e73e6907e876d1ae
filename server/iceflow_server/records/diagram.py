"""A record's `position`: the pieces at the start of a turn, by the names of their hexes."""

from collections import Counter
from typing import Any

from attrs import asdict, evolve, field, frozen

from iceflow_protocol.text import quoted
from iceflow_server.engine import (
    BEARS_ON_A_PLACE,
    EXPLORERS,
    NOTHING,
    PLACE_SIZE,
    RUCKSACK_SIZE,
    Acting,
    Cell,
    Floe,
    Ice,
    Items,
    Mask,
    Position,
    Turn,
    cells_of,
)
from iceflow_server.records.errors import RecordError


@frozen
class Diagram:
    turn: int
    explorers: tuple[tuple[str, ...], ...]
    rucksacks: tuple[Items, ...]
    floes: dict[str, Floe] = field(factory=dict)
    items: dict[str, Items] = field(factory=dict)
    discards: tuple[int, ...] = ()


def write_diagram(position: Position) -> dict[str, Any]:
    names = position.board.names
    floes = ((cell, position.ice.floes[cell]) for cell in cells_of(position.ice.mask))
    return {
        "turn": position.turn.seat,
        "floes": {names[cell]: asdict(floe) for cell, floe in floes if floe},
        "items": {
            names[cell]: counts
            for cell in cells_of(position.places)
            if (counts := position.items[cell].counts())
        },
        "explorers": [sorted(names[cell] for cell in team) for team in position.explorers],
        "rucksacks": [{"rope": each.rope, "fish": each.fish} for each in position.rucksacks],
        "discards": sorted(position.discards),
    }


def set_out(diagram: Diagram, empty: Position) -> Position:
    """Lay a diagram's pieces on a new game's board, or say which rule it breaks."""
    board, players = empty.board, empty.players
    _need(diagram.turn in range(players), f"turn must be a seat from 0 to {players - 1}")
    _need(len(diagram.explorers) == players, "explorers must have one list for each player")
    _need(len(diagram.rucksacks) == players, "rucksacks must have one entry for each player")
    position = evolve(empty, ice=_ice(diagram, empty))

    def place(name: str, what: str) -> Cell:
        return _cell(position, name, position.places, f"{what} on {quoted(name)} is not on a place")

    lying = {place(name, "an item"): items for name, items in diagram.items.items()}
    _need(len(lying) == len(diagram.items), "items names a hex twice")
    position = evolve(
        position,
        phase=Acting(),
        turn=Turn(diagram.turn),
        setup_floes=0,
        items=position.items_with(*lying.items()),
        explorers=tuple(
            tuple(sorted(place(name, "the explorer") for name in team))
            for team in diagram.explorers
        ),
        rucksacks=diagram.rucksacks,
        supply=board.stock - sum([*lying.values(), *diagram.rucksacks], NOTHING),
        bag=empty.bag - {floe.id for floe in diagram.floes.values()},
        discards=frozenset(diagram.discards),
    )
    _check_items(position)
    _check_explorers(position)
    _need(len(position.discards) == len(diagram.discards), "a card is discarded twice")
    _need(position.discards <= board.cards.keys(), f"cards are numbered 1 to {len(board.cards)}")
    _need(len(position.discards) < len(board.cards), "all the cards are discarded")
    return position


def _ice(diagram: Diagram, empty: Position) -> Ice:
    board, ice = empty.board, empty.ice
    uses = Counter(floe.id for floe in diagram.floes.values())
    for name, floe in diagram.floes.items():
        cell = _cell(empty, name, board.sea, f"the floe on {quoted(name)} is not on the sea")
        _need(ice.floes[cell] is None, f"{board.names[cell]} has two floes")
        _need(floe.id in board.floes, f"there is no floe {floe.id}")
        _need(uses[floe.id] == 1, f"floe {floe.id} is on the board twice")
        _need(floe.turned in range(6), f"floe {floe.id} must be turned 0 to 5")
        ice = ice.with_floe(board, cell, floe)
    return ice


def _check_items(position: Position) -> None:
    board = position.board
    for items in (*position.items, *position.rucksacks):
        _need(min(items.rope, items.fish, items.bear) >= 0, "a count of items is below zero")
    for kind, left in position.supply.counts().items():
        _need(left > 0, f"{kind} is used more than the {board.stock.counts()[kind]} in the game")
    for seat, rucksack in enumerate(position.rucksacks):
        _need(not rucksack.bear, f"seat {seat}'s rucksack holds a bear")
        _need(
            rucksack.total <= RUCKSACK_SIZE,
            f"seat {seat}'s rucksack holds more than {RUCKSACK_SIZE} items",
        )
    for cell, name in board.names.items():
        if bears := position.items[cell].bear:
            _need(not position.crowd(cell), f"a bear and an explorer share {name}")
            _need(not board.shore >> cell & 1, f"a bear is on the shore at {name}")
            _need(bears <= BEARS_ON_A_PLACE, f"{name} has more than {BEARS_ON_A_PLACE} bears")


def _check_explorers(position: Position) -> None:
    for seat, team in enumerate(position.explorers):
        _need(len(team) == EXPLORERS, f"seat {seat} must have {EXPLORERS} explorers")
        for cell in team:
            name = position.board.names[cell]
            if position.in_camp(cell):
                _need(team.count(cell) == 1, f"the camp {name} has two explorers of one colour")
            else:
                _need(position.crowd(cell) <= PLACE_SIZE, f"{name} has more than two explorers")
        _need(not all(map(position.in_camp, team)), f"seat {seat} has already won")


def _cell(position: Position, name: str, allowed: Mask, problem: str) -> Cell:
    cell = position.board.cells.get(name.strip().upper())
    if cell is None or not allowed >> cell & 1:
        raise RecordError(f"position: {problem}", "position")
    return cell


def _need(condition: bool, problem: str) -> None:
    if not condition:
        raise RecordError(f"position: {problem}", "position")
