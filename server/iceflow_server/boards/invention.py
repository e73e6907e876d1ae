"""Boards from a seed. `docs/boards.md` says how their games go, and how that is measured."""

import string
from collections import Counter
from random import Random
from typing import TypeVar

from attrs import frozen

from iceflow_server.boards.faults import Data
from iceflow_server.engine import Grid, Side

T = TypeVar("T")


@frozen
class Character:
    """What a strait asks of its players."""

    words: tuple[str, ...]
    """One of them begins its name."""
    jagged: tuple[int, ...] = (0, 1, 1, 2, 2, 2, 3, 3, 4)
    """Each floe has one of these numbers of jagged sides."""
    items: tuple[str, ...] = ("r", "rr", "rf", "rf", "fb", "ffb", "rb", "rfb")
    """Each card has one of these loads of ropes, fish and bears, by their first letters."""
    speeds: tuple[int, ...] = (1, 2, 2, 3)
    forks_per_lane: float = 1.0
    islands: tuple[int, ...] = (0, 1, 1, 2)
    ice: float = 0.24
    """The share of the sea that setup covers."""
    widths: tuple[int, ...] = (8, 9, 9, 10, 10, 11)
    """Columns, with the shores. Where the going is easy, the way is longer."""


CHARACTERS = {
    "mixed": Character(("Aurora", "Twilight", "Whaler's", "Midnight")),
    "rides": Character(
        ("Racing", "Whirling", "Rushing"),
        speeds=(2, 3, 3, 4),
        forks_per_lane=2.0,
        islands=(0, 1),
        widths=(8, 9, 9, 10),
    ),
    "ropes": Character(
        ("Shattered", "Splinter", "Sawtooth"),
        jagged=(2, 2, 3, 3, 3, 4),
        items=("rr", "rr", "rf", "rf", "rrf", "rfb"),
        ice=0.3,
        widths=(9, 9, 10, 10, 11),
    ),
    "bears": Character(
        ("Bear", "Growling", "Pawprint"),
        jagged=(0, 1, 1, 2, 2, 3),
        items=("fb", "ffb", "ffb", "rfb", "rfb", "rf"),
    ),
    "swims": Character(
        ("Herring", "Otter", "Thawing"),
        jagged=(1, 1, 2, 2, 3),
        items=("f", "ff", "ff", "rf", "rf", "ffb"),
        ice=0.17,
        widths=(10, 10, 11),
    ),
    "islands": Character(
        ("Skerry", "Puffin", "Castaway"), islands=(3, 3, 4), ice=0.2, widths=(10, 11, 12)
    ),
    "pack": Character(
        ("Frozen", "Grinding", "Winter"), speeds=(1, 1, 2), ice=0.33, widths=(10, 11, 12)
    ),
}
_WATERS = ("Sound", "Strait", "Passage", "Channel", "Reach", "Gap")
_ISLANDS = ("Auk Rock", "Seal Rock", "Tern Isle", "Gull Rock", "Fox Isle", "Eider Isle")
_KINDS = {"r": "rope", "f": "fish", "b": "bear"}
_FEWEST_ROWS, _MOST_HEXES = 6, 92
# Which way each lane runs, from the west. The pattern repeats.
_FLOWS = ("SN", "SN", "NS", "SSNN", "NNS", "SNN", "SSSSNNNN")
_STATIONS = 6


def invent(seed: int, character: Character | None = None) -> Data:
    """Return the data of a board's file. A seed gives the same one each time."""
    random = Random(seed)
    character = character or random.choice(list(CHARACTERS.values()))
    width = random.choice(character.widths)
    rows = random.randint(_FEWEST_ROWS, _MOST_HEXES // width)
    columns = string.ascii_uppercase[:width]
    lanes = _lanes(random, character, columns[1:-1], rows)
    islands = _islands(random, character, columns, rows)
    sea = (width - 2) * rows - len(islands)
    setup_floes = round(sea * character.ice)
    cards = _cards(random, character, islands)
    return {
        "name": f"{random.choice(character.words)} {random.choice(_WATERS)}",
        "columns": columns,
        "rows": rows,
        "camps": _shore(random, columns[0], rows, random.choice((4, 4, 5))),
        "stations": _shore(random, columns[-1], rows, _STATIONS),
        "islands": islands,
        "lanes": lanes,
        "forks": _forks(random, character, lanes, islands, rows),
        "stock": _stock(cards, setup_floes),
        "setup_floes": setup_floes,
        "floes": _floes(random, character, setup_floes + random.randint(8, 12)),
        "cards": cards,
    }


def _shore(random: Random, column: str, rows: int, count: int) -> list[str]:
    """Keep off the corners where there is room, or the sources along the edge make a road."""
    inner = range(2, rows) if rows - 2 >= count else range(1, rows + 1)
    return [f"{column}{row}" for row in sorted(random.sample(inner, count))]


def _lanes(random: Random, character: Character, columns: str, rows: int) -> Data:
    flows = random.choice(_FLOWS) * len(columns)
    return {
        column: {
            "source": f"{column}{1 if side == 'S' else rows}",
            "arrows": {side: random.choice(character.speeds)},
        }
        for column, side in zip(columns, flows, strict=False)
    }


def _islands(random: Random, character: Character, columns: str, rows: int) -> dict[str, str]:
    """No island touches another or a shore, since that would be a free road."""
    grid = Grid(len(columns), rows)
    free = {
        grid.cell(column, row): f"{columns[column]}{row + 1}"
        for column in range(2, len(columns) - 2)
        for row in range(2, rows - 2)
    }
    islands = {}
    for label in random.sample(_ISLANDS, random.choice(character.islands)):
        if free:
            cell = random.choice(list(free))
            islands[free.pop(cell)] = label
            for offset in grid.offsets:
                free.pop(cell + offset, None)
    return dict(sorted(islands.items()))


def _forks(
    random: Random, character: Character, lanes: Data, islands: dict[str, str], rows: int
) -> Data:
    """Forks lead west. One stands above each island, or floes would be stuck behind it."""
    forks = {}
    for column, lane in lanes.items():
        ((side, speed),) = lane["arrows"].items()
        sea = [name for row in range(2, rows) if (name := f"{column}{row}") not in islands]
        count = int(character.forks_per_lane + random.random()) * (column != min(lanes))
        for name in random.sample(sea, min(count, len(sea))):
            forks[name] = {side: speed, f"{side}W": random.randint(1, 2)}
        for island in (each for each in islands if each[0] == column):
            upstream = int(island[1:]) + (1 if side == "N" else -1)
            forks[f"{column}{upstream}"] = {f"{side}W": random.randint(1, 2), f"{side}E": 1}
    return dict(sorted(forks.items()))


def _floes(random: Random, character: Character, count: int) -> Data:
    roughness = sorted(_spread(random, character.jagged, count))
    return {
        str(number): [side.name for side in sorted(random.sample(list(Side), sides))]
        for number, sides in enumerate(roughness, 1)
    }


def _cards(random: Random, character: Character, islands: dict[str, str]) -> Data:
    def items(letters: str) -> dict[str, int]:
        return dict(Counter(_KINDS[letter] for letter in letters))

    loads = sorted(_spread(random, character.items, random.randint(12, 16)))
    cards: list[Data] = [{"items": items(load)} for load in loads]
    cards += ({"island": island, "items": items(random.choice("rf"))} for island in islands)
    return {str(number): card for number, card in enumerate(cards, 1)}


def _stock(cards: Data, setup_floes: int) -> dict[str, int]:
    """Leave some in the supply after setup, so that there are fish to catch."""

    def set_out(kind: str) -> int:
        on_cards: int = sum(card["items"].get(kind, 0) for card in cards.values())
        return round(on_cards / len(cards) * setup_floes)

    return {
        "rope": set_out("rope") + 8,
        "fish": set_out("fish") + 8,
        "bear": min(set_out("bear"), 7),
    }


def _spread(random: Random, among: tuple[T, ...], count: int) -> list[T]:
    """Take each about as often as any other, so that no board is a freak of its kind."""
    whole, rest = divmod(count, len(among))
    return [*among * whole, *random.sample(among, rest)]
