"""A board as one SVG picture, for its author to check against what was meant."""

import math
from html import escape

from iceflow_server.engine import Board
from iceflow_server.engine.grid import Cell, Side

_FILLS = {
    "sea": "#14486b",
    "island": "#8d8672",
    "camp": "#f7e3b5",
    "station": "#f4c9bd",
    "cliff": "#dfe8ee",
}
_PIXELS = 44
"""To a hex's radius."""
_HEIGHT = math.sqrt(3)
_CORNERS = " ".join(
    f"{math.cos(turn * math.pi / 3):.3f},{math.sin(turn * math.pi / 3):.3f}" for turn in range(6)
)
_LABEL_CHARACTERS = 12


def picture(board: Board) -> str:
    width, height = board.grid.columns * 1.5 + 1.1, (board.grid.rows + 0.5) * _HEIGHT + 1.5
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.3 -2.1 {width:.1f} {height:.1f}"'
            f' width="{width * _PIXELS:.0f}" height="{height * _PIXELS:.0f}"'
            ' font-family="sans-serif" font-size=".27" text-anchor="middle">',
            f"<title>{escape(board.name)}</title>",
            '<rect x="-2" y="-3" width="100" height="100" fill="#0b2538"/>',
            f'<text x="{width / 2 - 1.3:.2f}" y="-1.25" font-size=".6" fill="#fff">'
            f"{escape(board.name)}</text>",
            *(_hex(board, cell) for cell in board.names),
            "</svg>\n",
        ]
    )


def _hex(board: Board, cell: Cell) -> str:
    (x, y), kind = board.grid.centre(cell), board.kind(cell)
    ink = "#fff" if kind in ("sea", "island") else "#0b2538"
    parts = [
        f'<polygon points="{_CORNERS}" fill="{_FILLS[kind]}" stroke="#0b2538" stroke-width=".04"/>'
    ]
    if board.sources >> cell & 1:
        parts.append('<circle r=".78" fill="none" stroke="#ffd166" stroke-width=".05"/>')
    parts += (_arrows(side, count) for side, count in board.currents.get(cell, {}).items())
    if label := board.island_names.get(cell, kind if kind in ("camp", "station") else ""):
        parts.append(f'<text y=".45" font-size=".24">{escape(label[:_LABEL_CHARACTERS])}</text>')
    parts.append(f'<text y=".09">{board.names[cell]}</text>')
    return f'<g transform="translate({x} {y})" fill="{ink}">{"".join(parts)}</g>'


def _arrows(side: Side, count: int) -> str:
    chevrons = "".join(f"M-.15 {-0.28 - 0.1 * each:.2f}l.15-.1.15.1" for each in range(count))
    stroke = 'fill="none" stroke="#8fd6f5" stroke-width=".045"'
    return f'<path d="{chevrons}" transform="rotate({side * 60})" {stroke}/>'
