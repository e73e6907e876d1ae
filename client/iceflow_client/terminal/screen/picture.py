"""The board as cells of text. It needs no terminal."""

from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter

from attrs import field, frozen
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.words import jagged_sides
from iceflow_protocol.view import BoardView, Counts, FloeView, GameView, HexView

_MARGIN = 2
_SMALLEST = (2, 5)
_SCENERY = {"camp": "/\\", "station": "⌂", "cliff": "^^"}
_SIGNS = {"camp": "▲", "station": "⌂", "island": "●"}
_ROUND = {"NW": "▟", "NE": "▙", "SW": "▜", "SE": "▛"}
_OUTLINE = {"NW": "/", "NE": "\\", "SW": "\\", "SE": "/", "N": "-", "S": "_"}
_TEETH = {"NW": "<", "SW": "<", "NE": ">", "SE": ">", "N": "^", "S": "v"}


@frozen
class Mark:
    """How a hex stands out: by colour, and for those without, by what fills it."""

    colour: str
    fill: str = " "
    note: Text | None = None


@frozen
class Scene:
    board: BoardView
    game: GameView
    outfits: palette.Outfits
    marks: dict[str, Mark] = field(factory=dict)
    ghosts: dict[str, tuple[FloeView, Counts]] = field(factory=dict)
    """Floes that are not there yet, with what they carry."""
    route: tuple[str, ...] = ()
    """The hexes to number, in order."""
    cursor: str | None = None
    sight: str | None = None
    """The hex to keep in sight on a board that does not fit, if not the cursor's."""


class Picture:
    def __init__(
        self,
        scene: Scene,
        width: int,
        height: int,
        *,
        coloured: bool = True,
        scroll: tuple[int, int] = (0, 0),
    ) -> None:
        """Draw a scene as large as fits. If none fits, move on from `scroll` as need be."""
        hexes = scene.board.hexes
        self._scene, self._coloured = scene, coloured
        self._columns = sorted({place.x for place in hexes.values()})
        self._halves = sorted({round(place.y, 2) for place in hexes.values()})
        tall = min((height - 1) * 2 // (len(self._halves) + 1), 8)
        self._tall = max(tall - (tall > 3 and tall % 2), _SMALLEST[0])
        wide = (width - _MARGIN + 4) // len(self._columns)
        self._wide = max(min(wide, self._tall * 5 // 2 + 2), _SMALLEST[1])
        # The shores are cut short: they have no sides to show.
        self._width = self._wide * len(self._columns) - 4 + _MARGIN
        lines = 1 + (len(self._halves) - 1) * self._tall // 2 + self._tall
        self._left, self._top = max(width - self._width, 0) // 2, max(height - lines, 0) // 2
        sea = Style(bgcolor=palette.SEA)
        self._cells = [[(" ", sea)] * self._width for _ in range(lines)]
        self.hex_at: dict[tuple[int, int], str] = {}
        for name, place in hexes.items():
            self._hex(name, place)
        self._labels()
        self.scroll = self._scrolled(scroll, width, height)
        self._crop(width, height)

    def line(self, y: int) -> list[Segment]:
        """Return a line of the space that was given, a segment to each run of one style."""
        if not 0 <= y - self._top < len(self._cells):
            return []
        runs = groupby(self._cells[y - self._top], key=itemgetter(1))
        return [
            Segment(" " * self._left),
            *(Segment("".join(sign for sign, _ in run), style) for style, run in runs),
        ]

    def _scrolled(self, scroll: tuple[int, int], width: int, height: int) -> tuple[int, int]:
        x, y = scroll
        if name := self._scene.sight or self._scene.cursor:
            # With a glimpse of the neighbours, so that there is always a hex to move on to.
            ys, spans = zip(*self._rows(self._scene.board.hexes[name]), strict=True)
            x = max(
                min(x, spans[0].start - _MARGIN - self._wide), spans[0].stop + self._wide - width
            )
            y = max(min(y, ys[0] - 1 - self._tall), ys[-1] + 1 + self._tall - height)
        return max(min(x, self._width - width), 0), max(min(y, len(self._cells) - height), 0)

    def _crop(self, width: int, height: int) -> None:
        """Cut out what is scrolled past, but keep the letters and numbers of the hexes."""
        x, y = self.scroll
        xs = [*range(_MARGIN), *range(_MARGIN + x, self._width)][:width]
        ys = [0, *range(1 + y, len(self._cells))][:height]
        beyond = {"◂": x, "▴": y, "▸": xs[-1] < self._width - 1, "▾": ys[-1] < len(self._cells) - 1}
        self._cells = [[self._cells[row][column] for column in xs] for row in ys]
        self.hex_at = {
            (self._left + across, self._top + down): name
            for down, row in enumerate(ys)
            for across, column in enumerate(xs)
            if (name := self.hex_at.get((column, row)))
        }
        corners = ((0, 0), (1, 0), (len(xs) - 1, 0), (1, len(ys) - 1))
        for (sign, more), (column, row) in zip(beyond.items(), corners, strict=True):
            if more and column < len(xs):
                self._cells[row][column] = sign, Style(color=palette.INK, bgcolor=palette.LAMP)

    def _rows(self, place: HexView) -> Iterator[tuple[int, range]]:
        """Yield each line of a hex with its cells. Large hexes bulge, and so interlock."""
        column, tall = self._columns.index(place.x), self._tall
        left = _MARGIN - 2 + column * self._wide
        top = 1 + self._halves.index(round(place.y, 2)) * tall // 2
        for row in range(tall):
            bulge = 0 if tall % 2 else 2 * min(row, tall - 1 - row) - (tall // 2 - 1)
            start = _MARGIN if column == 0 else left - bulge
            stop = self._width if place.x == self._columns[-1] else left + self._wide + bulge
            yield top + row, range(start, stop)

    def _hex(self, name: str, place: HexView) -> None:
        scene, game = self._scene, self._scene.game
        floe, items = scene.ghosts.get(name) or (game.floes.get(name), game.items.get(name, {}))
        mark, pointed = scene.marks.get(name), name == scene.cursor
        water = _water(scene.board, place)
        tint = palette.CURSOR if pointed else mark and mark.colour
        # Neighbours in a column differ in shade, and have a line between them.
        ice = palette.ICE if int(name[1:]) % 2 else palette.OLD_ICE
        ground = tint or (ice if floe else palette.LAND.get(place.kind, water))
        below = f"{name[0]}{int(name[1:]) + 1}"
        jagged = jagged_sides(scene.board, floe.id, floe.turned) if floe else []
        afloat = bool(floe) or place.kind == "island"
        # Pale arrows would be lost on a tint.
        wet = tint and not afloat and place.kind == "sea"
        ink = Style(color=palette.INK) if wet else None
        contents = self._contents(name, place, items, bare=not floe)
        if mark and mark.note and self._tall > 3:
            contents[self._tall - 1] = mark.note
        rows, ends = list(self._rows(place)), {0: "N", self._tall - 1: "S"}
        # A jagged side keeps at least one tooth in sight.
        room = [len(xs) - 2 * afloat - (ends.get(n) in jagged) for n, (_, xs) in enumerate(rows)]
        self._annotate(contents, room, name, place.currents if floe else None)
        for row, (y, xs) in enumerate(rows):
            self.hex_at.update(((x, y), name) for x in xs)
            end = ends.get(row, "")
            face = Style(
                color=palette.INK,
                bgcolor=ground,
                reverse=pointed and not self._coloured,
                underline=end == "S" and afloat and self._afloat(below),
            )
            fill = " " if self._coloured else mark.fill if mark else _OUTLINE.get(end * afloat, " ")
            self._put(xs.start, y, Text(fill * len(xs)), face)
            inner = xs[1:-1] if afloat else xs
            if end in jagged:
                self._put(inner.start, y, self._teeth(end, len(inner)), face)
            if afloat and row * 2 + 1 != self._tall:
                half = "N" if row * 2 < self._tall else "S"
                for x, side in ((xs[0], f"{half}W"), (xs[-1], f"{half}E")):
                    if side in jagged:
                        self._put(x, y, self._teeth(side, 1), face)
                    else:
                        sign = (_ROUND if self._coloured else _OUTLINE)[side]
                        self._put(x, y, Text(sign), Style(color=ground, bgcolor=water))
            if content := contents.get(row):
                content = _fitted(content, room[row])
                self._put(inner.start + (len(inner) - len(content)) // 2, y, content, face, ink)

    def _afloat(self, name: str) -> bool:
        scene, place = self._scene, self._scene.board.hexes.get(name)
        island = bool(place and place.kind == "island")
        return island or name in scene.ghosts or name in scene.game.floes

    def _annotate(
        self, lines: dict[int, Text], room: list[int], name: str, currents: dict[str, int] | None
    ) -> None:
        """Add a route's number, and the current under a floe, where there is most room."""
        middle = (self._tall - 1) // 2

        def roomiest() -> tuple[int, int]:
            spare = {row: room[row] - len(lines[row]) for row in (middle, middle + 1)}
            return max(spare.items(), key=lambda each: each[1])

        if name in self._scene.route:
            style = palette.TRAIL_NUMBER + " reverse" * (not self._coloured)
            row, _ = roomiest()
            lines[row] = Text.assemble((str(self._scene.route.index(name) + 1), style), lines[row])
        if currents:
            row, spare = roomiest()
            signs = [(palette.ARROWS[side], count) for side, count in currents.items()]
            counted = "".join(f"{sign}{count}" for sign, count in signs)
            bare = "".join(sign for sign, _ in signs)
            gap = " " * bool(lines[row])
            form = next((f for f in (gap + counted, counted, bare) if len(f) <= spare), "")
            lines[row] = Text.assemble(lines[row], (form, f"bold {palette.UNDERTOW}"))

    def _teeth(self, side: str, count: int) -> Text:
        # On a small hex a red band would hide the ice.
        band = self._tall > 2 or len(side) == 2
        return Text(
            _TEETH[side] * count,
            f"bold #ffffff on {palette.CRACK}" if band else f"bold {palette.CRACK}",
        )

    def _contents(self, name: str, place: HexView, items: Counts, *, bare: bool) -> dict[int, Text]:
        """Return what is on a hex, by line: who stands there, and under them what lies there."""
        scene, middle, roomy = self._scene, (self._tall - 1) // 2, self._wide >= 9
        figures = [
            palette.explorer(*outfit, " " * (roomy and place.kind != "camp"))
            for outfit, team in zip(scene.outfits, scene.game.explorers, strict=True)
            for _ in range(team.count(name))
        ]
        bear = " B " if roomy else "B"
        figures += [Text(bear, palette.ITEM_STYLES["bear"])] * items.get("bear", 0)
        things = [
            Text(f"{count if count > 1 else ''}{sign}", palette.ITEM_STYLES[item])
            for item, sign in (
                ("rope", "@"),
                ("fish", "><>" if roomy else palette.ITEM_SIGNS["fish"]),
            )
            if (count := items.get(item))
        ]
        lines = {middle: Text().join(figures), middle + 1: Text(" " * roomy).join(things)}
        if bare and place.currents:
            colour = palette.FORK if len(place.currents) > 1 else palette.CURRENT
            first, *others = place.currents.items()
            for row, ways in ((middle, [first]), (middle + 1, others)):
                lines[row] = lines[row] or Text(_arrows(ways), colour)
            if place.source and not others:
                lines[middle + 1] = Text("~~", palette.FORK)
        if scenery := _SCENERY.get(place.kind):
            row = middle + 1 if lines[middle] else middle
            lines[row] = lines[row] or Text(
                scenery, "#6b7f90" if place.kind == "cliff" else "bold #a5451f"
            )
        if self._tall > 3 and bare and place.kind != "cliff":
            lines[0] = Text(name, palette.FAINT)
        return lines

    def _labels(self) -> None:
        label = Style(color=palette.CURRENT, bgcolor=palette.SEA, bold=True)
        for name, place in self._scene.board.hexes.items():
            y, xs = list(self._rows(place))[(self._tall - 1) // 2]
            if place.x == self._columns[0]:
                self._put(0, y, Text(name[1:]), label)
            if name[1:] == "1":
                self._put((xs.start + xs.stop - 1) // 2, 0, Text(name[0]), label)

    def _put(self, x: int, y: int, text: Text, under: Style, over: Style | None = None) -> None:
        styles = [under + Style.parse(str(text.style or "none"))] * len(text)
        for start, stop, style in text.spans:
            styles[start:stop] = [each + Style.parse(str(style)) for each in styles[start:stop]]
        for offset, (sign, style) in enumerate(zip(text.plain, styles, strict=True)):
            self._cells[y][x + offset] = sign, style + over


def thumbnail(board: BoardView) -> Text:
    """Draw a board with one cell to a hex."""
    rows: dict[str, Text] = {}
    for name, place in board.hexes.items():
        *_, side = place.currents or [""]
        fork = len(place.currents or ()) > 1
        sign = palette.ARROWS[side] if fork else _SIGNS.get(place.kind, " ")
        ground = palette.LAND.get(place.kind, palette.SEA)
        ink = palette.FORK if fork else "#a5451f"
        rows.setdefault(name[1:], Text()).append(sign, f"bold {ink} on {ground}")
    return Text("\n").join(rows.values())


def _water(board: BoardView, place: HexView) -> str:
    """Colour a hex by its speed. A fork has two, and goes with the lane that it lies in."""
    lane = chain([place], (each for each in board.hexes.values() if each.x == place.x))
    speeds = (list((each.currents or {}).values()) for each in lane)
    speed = next((counts[0] for counts in speeds if len(counts) == 1), None)
    return palette.LANES[min(speed, len(palette.LANES)) - 1] if speed else palette.SEA


def _arrows(ways: list[tuple[str, int]]) -> str:
    if len(ways) == 1:
        return palette.ARROWS[ways[0][0]] * ways[0][1]
    return "".join(f"{palette.ARROWS[side]}{count}" for side, count in ways)


def _fitted(text: Text, room: int) -> Text:
    return text if len(text) <= room else text[: room - 1] + Text("+", "bold")
