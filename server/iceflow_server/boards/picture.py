"""A board as one SVG picture, for its author to check against what was meant."""

import json
import math
import textwrap
from collections.abc import Iterator, Sequence
from html import escape

from iceflow_protocol.editor import BoardFault
from iceflow_server.boards.faults import Data
from iceflow_server.engine import Board, Grid, Side

_FILLS = {
    "sea": "#14486b",
    "island": "#8d8672",
    "camp": "#f7e3b5",
    "station": "#f4c9bd",
    "cliff": "#dfe8ee",
}
_RED = "#d92b12"
_PIXELS = 44
"""To a hex's radius."""
_HEIGHT = math.sqrt(3)
_CORNERS = " ".join(
    f"{math.cos(turn * math.pi / 3):.3f},{math.sin(turn * math.pi / 3):.3f}" for turn in range(6)
)
_LABEL_CHARACTERS = 12
_PIECE_WIDTH, _PIECE_HEIGHT = 1.45, 1.8
_FAULTS_LISTED = 40
_LINE_HEIGHT, _CHARACTER_WIDTH, _LEAST_WIDTH = 0.55, 0.21, 14


def picture(board: Board) -> str:
    return sketch(json.loads(board.text), ())


def sketch(data: Data, faults: Sequence[BoardFault]) -> str:
    """Draw the sound parts of a board, and list its faults, numbered at the hexes they concern."""
    grid = Grid(len(data.get("columns", "")), data.get("rows", 0))
    cells = {
        f"{letter}{row + 1}": grid.centre(grid.cell(column, row))
        for column, letter in enumerate(data.get("columns", ""))
        for row in range(grid.rows)
    }
    width = max(grid.columns * 1.5 + 1.1, _LEAST_WIDTH * bool(faults))
    bottom = (grid.rows + 0.5) * _HEIGHT - 0.6 if cells else -0.9
    pieces = [*_floes(data), *_cards(data)]
    across = int((width - 0.4) / _PIECE_WIDTH)
    places = [
        (-0.3 + n % across * _PIECE_WIDTH, bottom + 1.1 + n // across * _PIECE_HEIGHT)
        for n in range(len(pieces))
    ]
    bottom = places[-1][1] + 1.1 if places else bottom
    lines = list(_legend(faults, width))
    height = bottom + 2.1 + (len(lines) + bool(lines)) * _LINE_HEIGHT
    name = escape(data.get("name", "?"))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.3 -2.1 {width:.1f} {height:.1f}"'
            f' width="{width * _PIXELS:.0f}" height="{height * _PIXELS:.0f}"'
            ' font-family="sans-serif" font-size=".27" text-anchor="middle">',
            f"<title>{name}</title>",
            f'<rect x="-2" y="-3" width="100" height="{height + 2:.0f}" fill="#0b2538"/>',
            f'<text x="{width / 2 - 1.3:.2f}" y="-1.25" font-size=".6" fill="#fff">{name}</text>',
            *(_at(centre, _hex(data, each)) for each, centre in cells.items()),
            *(_at(centre, mark) for each, centre in cells.items() if (mark := _mark(each, faults))),
            *map(_at, places, pieces),
            *(
                _at((-0.7, bottom + number * _LINE_HEIGHT), line)
                for number, line in enumerate(lines, 1)
            ),
            "</svg>\n",
        ]
    )


def _hex(data: Data, name: str) -> str:
    kind, lane = _kind(data, name), data.get("lanes", {}).get(name[0], {})
    ink = "#fff" if kind in ("sea", "island") else "#0b2538"
    parts = [
        f'<polygon points="{_CORNERS}" fill="{_FILLS[kind]}" stroke="#0b2538" stroke-width=".04"/>'
    ]
    if kind == "sea":
        if lane.get("source") == name:
            parts.append('<circle r=".78" fill="none" stroke="#ffd166" stroke-width=".05"/>')
        currents = data.get("forks", {}).get(name, lane.get("arrows", {}))
        parts += (_arrows(Side[side], count) for side, count in currents.items())
    if label := data.get("islands", {}).get(name, kind if kind in ("camp", "station") else ""):
        parts.append(f'<text y=".45" font-size=".24">{escape(label[:_LABEL_CHARACTERS])}</text>')
    return f'<g fill="{ink}">{"".join(parts)}<text y=".09">{name}</text></g>'


def _kind(data: Data, name: str) -> str:
    for kind in ("camp", "station", "island"):
        if name in data.get(f"{kind}s", ()):
            return kind
    return "sea" if name[0] in data["columns"][1:-1] else "cliff"


def _arrows(side: Side, count: int) -> str:
    chevrons = "".join(f"M-.15 {-0.28 - 0.1 * each:.2f}l.15-.1.15.1" for each in range(count))
    stroke = 'fill="none" stroke="#8fd6f5" stroke-width=".045"'
    return f'<path d="{chevrons}" transform="rotate({side * 60})" {stroke}/>'


def _floes(data: Data) -> Iterator[str]:
    teeth = f'd="M-.5-.866l.167.2.166-.2.167.2.167-.2.166.2.167-.2" fill="none" stroke="{_RED}"'
    for number, sides in data.get("floes", {}).items():
        jagged = "".join(f'<path {teeth} transform="rotate({Side[s] * 60})"/>' for s in sides)
        ice = f'<path d="M{_CORNERS}z" fill="#f3faff"/>{jagged}'
        yield (
            f'<g class="floe"><g transform="scale(.65)" stroke-width=".12">{ice}</g>'
            f'<text y=".1">{number}</text></g>'
        )


def _cards(data: Data) -> Iterator[str]:
    for number, card in data.get("cards", {}).items():
        words = [f"{count} {kind}" for kind, count in card.get("items", {}).items() if count]
        if island := card.get("island"):
            words.append(f"on {escape(str(island)[:_LABEL_CHARACTERS])}")
        lines = (f'<text y="{0.28 * n - 0.18:.2f}">{each}</text>' for n, each in enumerate(words))
        yield (
            '<g class="card"><path d="M-.6-.8h1.2v1.6h-1.2z" fill="#f7e3b5"/>'
            f'<text y="-.5" font-weight="bold">{number}</text>{"".join(lines)}</g>'
        )


def _mark(name: str, faults: Sequence[BoardFault]) -> str:
    numbers = [number for number, fault in enumerate(faults, 1) if name in fault.hexes]
    if not numbers:
        return ""
    outline = f'fill="{_RED}" fill-opacity=".2" stroke="{_RED}" stroke-width=".13"'
    badges = (_at((0.5 - 0.5 * n, -0.55), _badge(each)) for n, each in enumerate(numbers[:3]))
    return f'<path class="fault" data-hex="{name}" d="M{_CORNERS}z" {outline}/>{"".join(badges)}'


def _legend(faults: Sequence[BoardFault], width: float) -> Iterator[str]:
    def line(text: str) -> str:
        style = 'x=".45" y=".12" font-size=".36" text-anchor="start" fill="#fff"'
        return f"<text {style}>{escape(text)}</text>"

    for number, fault in enumerate(faults[:_FAULTS_LISTED], 1):
        first, *rest = textwrap.wrap(fault.message, int((width - 1.5) / _CHARACTER_WIDTH))
        yield _badge(number) + line(first)
        yield from map(line, rest)
    if len(faults) > _FAULTS_LISTED:
        yield line(f"and {len(faults) - _FAULTS_LISTED} more")


def _badge(number: int) -> str:
    digits = f'<text y=".1" font-size=".3" font-weight="bold" fill="#fff">{number}</text>'
    return f'<circle r=".25" fill="{_RED}" stroke="#fff" stroke-width=".03"/>{digits}'


def _at(place: tuple[float, float], drawing: str) -> str:
    return f'<g transform="translate({place[0]:.4g} {place[1]:.4g})">{drawing}</g>'
