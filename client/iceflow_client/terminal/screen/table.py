"""A table: the board, the players, what can be done, and what has been done and said."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Key
from textual.suggester import SuggestFromList
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from iceflow_client.terminal import commands
from iceflow_client.terminal.commands import Offer
from iceflow_client.terminal.screen import palette, panels, status
from iceflow_client.terminal.screen.base import LiveScreen
from iceflow_client.terminal.screen.board import Board
from iceflow_client.terminal.screen.dialogs import Menu, Notice, Question
from iceflow_client.terminal.screen.marks import drift_in_view, latest, marked
from iceflow_client.terminal.screen.picture import Scene
from iceflow_client.terminal.screen.rewind import Rewind
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import in_board_order
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable
from iceflow_protocol.view import BoardView, ChatLine, Choice, GameView, News, PlayedStep

_PANELS = ("seating", "heading", "players", "log", "prompt", "detail")
_BOARD_CELLS, _SIDE_CELLS = 58, 22
_AUTOPLAY_SECONDS = 0.9
# A terminal is told letters and not keys. These are on the shortcuts' keys in Cyrillic and Greek.
_LATIN = dict(zip("тзкгувефдрьйνπρθεδταλημ", "npruedtalhmqnpruedtalhm", strict=True))


class Table(LiveScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left", "move(-1, 0)"),
        ("right", "move(1, 0)"),
        ("up", "move(0, -1)"),
        ("down", "move(0, 1)"),
        ("n,tab", "leap(1)"),
        ("p,shift+tab", "leap(-1)"),
        ("enter,space", "pick"),
        ("escape", "let_go"),
        ("r", "spin(1)"),
        ("R", "spin(-1)"),
        ("u", "send('undo')"),
        ("e", "choose('end')"),
        ("d", "choose('draw')"),
        *(Binding(str(number), f"number({number - 1})") for number in range(1, 10)),
        ("colon,slash", "type('')"),
        ("t", "type('say ')"),
        ("left_square_bracket", "rewind(-1)"),
        ("right_square_bracket", "rewind(1)"),
        ("l", "rewind(0)"),
        ("a", "autoplay"),
        ("h", "send('hint')"),
        ("m", "menu"),
        ("question_mark", "help"),
        ("q", "leave"),
    ]

    def __init__(self, visit: Visit, *, from_the_start: bool = False) -> None:
        super().__init__(visit)
        self.cursor = _middle(visit.connection.board)
        self._latest: str | None = None
        """Where the last step ended, until the cursor moves: a board that scrolls shows it."""
        self.selection = Selection()
        self.revision = -1
        """The one that the selection belongs to, and that was last drawn."""
        self.pending = False
        self._code = visit.connection.view.code
        self._steps: list[PlayedStep] = []
        self._asides: dict[tuple[str, int], tuple[int, ChatLine | News]] = {}
        """Chat and news by their numbers, each with how many steps there were by then."""
        self._rewind = Rewind(visit, from_the_start=from_the_start)
        self._keys = "terminal.keys.replay" if from_the_start else "terminal.keys.table"
        self._listed: list[Callable[[], object]] = []
        self._outlooks: dict[str, tuple[Choice, ...] | None] = {}
        """By drift, at this revision; `None` while it is being asked for."""
        self._deciding: int | None = None
        self._shown: dict[str, object] = {}
        self._board, self._side = Board(), Vertical(id="side")
        self._actions = OptionList(id="actions", compact=True)
        self._line = Input(compact=True, select_on_focus=False, max_length=600, disabled=True)
        self._panels = {name: Static(id=name) for name in _PANELS}

    def compose(self) -> ComposeResult:
        seating, heading, players, log, prompt, detail = self._panels.values()
        with Horizontal():
            yield from (self._board, seating)
            with self._side:
                yield from (heading, players, self._actions)
                yield VerticalScroll(log, can_focus=False)
        yield from (
            prompt,
            detail,
            Static(Text(self.visit.words(self._keys)), id="keys"),
        )
        yield self._line

    def on_mount(self) -> None:
        self._actions.can_focus = False
        self.query_one(VerticalScroll).anchor()
        self.run_worker(self.follow(self._analyse))
        self.set_interval(0.25, self._draw_players)
        self._autoplay = self.set_interval(
            _AUTOPLAY_SECONDS, partial(self.action_rewind, 1), pause=True
        )

    def on_resize(self) -> None:
        width = self.size.width
        self._side.styles.width = max(min(width - _BOARD_CELLS, width // 4 + 6), _SIDE_CELLS)
        self.call_after_refresh(self.redraw)

    async def catch_up(self) -> None:
        connection = self.visit.connection
        self._steps = await connection.steps()
        for line in await connection.chat():
            self._asides.setdefault(("chat", line.number), (len(self._steps), line))
        for number, news in connection.happenings():
            self._asides.setdefault(("news", number), (len(self._steps), news))
        await self.visit.end_if_forced()
        await self._rewind.catch_up()

    def redraw(self) -> None:
        connection, t = self.visit.connection, self.visit.words
        view = connection.view
        if view.code != self._code:
            return
        self._keep_selection_current()
        self.set_class(not view.game, "waiting")
        audience = f"  {t('table.spectators', count=view.spectators)}" if view.spectators else ""
        self._write("heading", Text.assemble((view.code, f"bold {palette.LAMP}"), audience))
        self._write("seating", panels.seating(self.visit))
        steps = self._steps[: self._rewind.past[0]] if self._rewind.past else self._steps
        if self._shown.get("history") != (
            history := (len(steps), view.undos, len(self._asides), view.seats)
        ):
            self._shown["history"] = history
            ends = (played.to for played in reversed(steps[-3:]))
            self._latest = next(filter(None, ends), None)
            self._write("log", panels.log(self.visit, steps, list(self._asides.values())[-200:]))
        self._draw_players()
        self._draw_actions()
        past = self._rewind.past[0] if self._rewind.past else None
        self._write("prompt", status.prompt(self.visit, self.selection, past, pending=self.pending))
        outlook = self._outlook()
        detail = status.detail(self.visit, self._game, self.selection, self.cursor, outlook)
        self._write("detail", Text(self.complaint, palette.CAUTION) if self.complaint else detail)
        if game := self._game:
            # Whoever must pick a hex needs to see the cursor.
            sight = None if self.selection.aims else self._latest
            scene = Scene(connection.board, game, view.colours, cursor=self.cursor, sight=sight)
            self._board.show(
                marked(
                    scene,
                    self.selection,
                    steps[-1:] if self._rewind.past else latest(steps, connection.seats),
                    outlook or (),
                )
            )

    def on_key(self, event: Key) -> None:
        if not self._line.has_focus and (letter := _LATIN.get(event.character or "")):
            self.app.simulate_key(letter)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        moved, self.cursor, self._latest = event.name != self.cursor, event.name, None
        if event.clicked:
            self.action_pick(seen=False)
        elif moved:
            self.redraw()

    def on_board_wheeled(self, event: Board.Wheeled) -> None:
        self.action_move(event.east, event.south)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(int(event.option_id or 0))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._stop_typing()
        if event.value.strip() not in ("", "say"):
            self.action_send(event.value)

    def action_move(self, east: int, south: int) -> None:
        self._point(f"{chr(ord(self.cursor[0]) + east)}{int(self.cursor[1:]) + south}")

    def action_leap(self, way: int) -> None:
        if self._line.has_focus:
            self._line.action_cursor_right()
        elif hexes := self.selection.inviting[::way]:
            order = sorted({*hexes, self.cursor}, key=in_board_order, reverse=way < 0)
            beyond = order[order.index(self.cursor) + 1 :]
            self._point((beyond or hexes)[0])

    def action_pick(self, seen: bool = True) -> None:
        match self.selection.pick(self.cursor, seen=seen):
            case Selection() as selection:
                self._select(selection)
            case Choice() as choice:
                self._offer(self._as_offer(choice))
            case None if self.selection.choices:
                self.run_worker(
                    self.attempt(self.visit.connection.explain(self.cursor, self.selection.origin))
                )
            case _:
                self.redraw()

    def action_let_go(self) -> None:
        self._stop_typing()
        self._select(self.selection.cleared())

    def action_spin(self, sixths: int) -> None:
        self._select(self.selection.spun(sixths))

    def action_choose(self, kind: str) -> None:
        choice = next((each for each in self.selection.choices if each.kind == kind), None)
        self._offer(self._as_offer(choice) if choice else Offer(kind, kind))

    def action_number(self, index: int) -> None:
        if index < len(self._listed):
            self._listed[index]()

    def action_type(self, start: str) -> None:
        line = self._line
        steps = [choice.step for choice in self.selection.choices]
        line.suggester = SuggestFromList([*steps, *commands.VERBS], case_sensitive=False)
        line.placeholder = self.visit.words("terminal.type")
        self.add_class("typing")
        line.value, line.disabled = start, False
        self.set_focus(line)
        line.action_end()

    def action_send(self, line: str) -> None:
        """Obey a line, unless the one before it is yet to be answered."""
        if not self.pending or line.startswith("say "):
            self.pending, self.complaint = True, ""
            self.run_worker(self._send(line, self.revision))
            self.redraw()

    def action_rewind(self, way: int) -> None:
        self.run_worker(self.attempt(self._step(way)), group="rewind")

    def action_autoplay(self) -> None:
        self._rewind.playing = not self._rewind.playing
        (self._autoplay.resume if self._rewind.playing else self._autoplay.pause)()

    def action_menu(self) -> None:
        offers = commands.menu(self.visit)

        def picked(index: int | None) -> None:
            if index is not None:
                self._offer(offers[index])

        self.app.push_screen(
            Menu(self.visit.words("common.menu"), [each.label for each in offers]), picked
        )

    def action_help(self) -> None:
        self.app.push_screen(
            Notice(panels.help_card(self.visit.words, self.visit.connection.view.options))
        )

    def action_leave(self) -> None:
        self.dismiss(False)

    @property
    def _game(self) -> GameView | None:
        return self._rewind.past[1] if self._rewind.past else self.visit.connection.view.game

    def _keep_selection_current(self) -> None:
        connection = self.visit.connection
        view, choices = connection.view, () if self._rewind.past else connection.choices
        if (view.revision, choices) == (self.revision, self.selection.choices):
            return
        decision = view.game.decision if view.game and choices else None
        at = decision.at if decision else None
        game = view.game
        walkers = game.explorers[game.turn] if game and not game.explorer_done else ()
        self.revision, self._outlooks = view.revision, {}
        self.selection = Selection(choices, at, fixed=bool(at), walkers=walkers)
        self.complaint = ""
        if self.selection.aims and self.cursor not in self.selection.inviting:
            self.cursor = at or self.selection.inviting[0]
        deciding = view.game.decision.seat if view.game and view.game.decision else None
        if choices and deciding != self._deciding:
            self.app.bell()
        if choices or deciding not in connection.seats:
            self._deciding = deciding

    def _draw_players(self) -> None:
        if self.visit.connection.view.code == self._code:
            width = self._panels["players"].size.width or _SIDE_CELLS
            past, percents = self._rewind.past and self._rewind.past[0], self._rewind.percents
            self._write("players", panels.players(self.visit, self._game, past, percents, width))

    def _draw_actions(self) -> None:
        t, choices = self.visit.words, self.selection.listed
        others = [] if self._rewind.past else commands.offers(self.visit)
        if self.visit.may_undo and not self._rewind.past:
            others.append(Offer(t("action.undo"), "undo"))
        points = self._rewind.turning_points if self.visit.connection.view.result else []
        self._listed = [
            *(partial(self._offer, offer) for offer in (*map(self._as_offer, choices), *others)),
            *(partial(self._look_back, point.step_count) for point in points),
        ]
        labels = [
            *(panels.label(t, choice) for choice in choices),
            *(Text(o.label) for o in others),
            *(panels.turning_point(self.visit, point) for point in points),
        ]
        if self._shown.get("actions") != labels:
            self._shown["actions"] = labels
            options = [
                Option(Text.assemble((f"{n + 1} ", f"bold {palette.LAMP}"), label), str(n))
                for n, label in enumerate(labels)
            ]
            if points:
                heading = Text(t("study.turning_points"), palette.QUIET)
                options.insert(-len(points), Option(heading, disabled=True))
            self._actions.set_options(options)

    def _outlook(self) -> tuple[Choice, ...] | None:
        """Return what the drift in view would put in reach, once the server has said."""
        drift, outlooks = drift_in_view(self.selection, self.cursor), self._outlooks

        async def ask(step: str) -> None:
            # The game may have moved on, or the server be too old to know the question.
            with suppress(IceflowError):
                outlooks[step] = await self.visit.connection.outlook(step)
                self.redraw()

        if drift and drift.step not in outlooks:
            outlooks[drift.step] = None
            self.run_worker(ask(drift.step))
        return outlooks[drift.step] if drift else None

    def _look_back(self, step_count: int) -> None:
        async def go() -> None:
            await self._rewind.show(step_count)
            self.redraw()

        self.run_worker(self.attempt(go()), group="rewind")

    async def _analyse(self) -> None:
        await self._rewind.analyse()
        self.redraw()

    def _write(self, name: str, text: Text) -> None:
        if self._shown.get(name) != text:
            self._shown[name] = text
            self._panels[name].update(text)

    def _point(self, name: str) -> None:
        if name in self.visit.connection.board.hexes:
            self.cursor, self._latest, self.complaint = name, None, ""
            self.redraw()

    def _select(self, selection: Selection) -> None:
        self.selection, self.complaint = selection, ""
        self.redraw()

    def _stop_typing(self) -> None:
        self.remove_class("typing")
        self._line.disabled = True
        self.set_focus(None)

    def _as_offer(self, choice: Choice) -> Offer:
        return Offer(choice.step, choice.step, commands.question_before(self.visit, choice))

    def _offer(self, offer: Offer) -> None:
        def answered(yes: int | None) -> None:
            if yes:
                self.action_send(offer.line)

        if offer.question:
            self.app.push_screen(Question(self.visit.words, offer.question), answered)
        else:
            self.action_send(offer.line)

    async def _send(self, line: str, revision: int) -> None:
        shown = await self.attempt(commands.obey(self.visit, line, revision, self._rewind.count))
        self.pending = False
        if self.visit.connection.view.code != self._code:
            self.dismiss(True)
        elif shown:
            self.app.push_screen(Notice(Text("\n".join(map(printable, shown.splitlines())))))
        self.redraw()

    async def _step(self, way: int) -> None:
        await self._rewind.step(way)
        if not self._rewind.playing:
            self._autoplay.pause()
        self.redraw()


def _middle(board: BoardView) -> str:
    column, row = in_board_order(max(board.hexes, key=in_board_order))
    return f"{chr((ord('A') + ord(column)) // 2)}{(row + 1) // 2}"
