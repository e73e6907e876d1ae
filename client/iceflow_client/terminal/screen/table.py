"""A table: the board, the players, what can be done, and what has been done and said."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from iceflow_client.terminal import commands
from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.screen import ideas, palette, panels, status
from iceflow_client.terminal.screen.base import LiveScreen
from iceflow_client.terminal.screen.dialogs import Menu, MessageBox
from iceflow_client.terminal.screen.marks import drift_in_view, latest, marked
from iceflow_client.terminal.screen.picture import Scene
from iceflow_client.terminal.screen.pointing import Pointing
from iceflow_client.terminal.screen.reminders import Reminders
from iceflow_client.terminal.screen.rewind import Rewind
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.screen.waiting_room import TableOptions, waiting_room
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import in_board_order
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.guide import Suggestion
from iceflow_protocol.text import printable
from iceflow_protocol.view import BoardView, ChatLine, Choice, GameView, News, PlayedStep

_AUTOPLAY_SECONDS = 0.9


class Table(Pointing, LiveScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("r", "spin(1)"),
        ("R", "spin(-1)"),
        ("e", "choose('end')"),
        ("d", "choose('draw')"),
        ("t", "type('say ')"),
        ("left_square_bracket", "rewind(-1)"),
        ("right_square_bracket", "rewind(1)"),
        ("l", "rewind(0)"),
        ("a", "autoplay"),
        ("h", "send('hint')"),
        ("m", "menu"),
    ]

    def __init__(self, visit: Visit, *, from_the_start: bool = False) -> None:
        keys = "terminal.keys.replay" if from_the_start else "terminal.keys.table"
        super().__init__(visit.words, commands.VERBS, keys, visit=visit)
        self.cursor = _middle(visit.connection.board)
        self.revision = -1
        """The one that the selection belongs to, and that was last drawn."""
        self._code = visit.connection.view.code
        self._steps: list[PlayedStep] = []
        self._asides: dict[tuple[str, int], tuple[int, ChatLine | News]] = {}
        """Chat and news by their numbers, each with how many steps there were by then."""
        self._rewind = Rewind(visit, from_the_start=from_the_start)
        self._listed: list[Callable[[], object]] = []
        self._outlooks: dict[str, tuple[Choice, ...] | None] = {}
        """By drift, at this revision; `None` while it is being asked for."""
        self._deciding: int | None = None
        self._reminders = Reminders()
        self._idea: Suggestion | None = None
        """The guide's offer that is shown."""
        self._shown: dict[str, object] = {}
        self._panels |= {name: Static(id=name) for name in ("log", "seating")}

    def compose(self) -> ComposeResult:
        return self.lay_out(self._panels["log"], self._panels["seating"])

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).anchor()
        self.run_worker(self.follow(self._analyse))
        self.set_interval(0.25, self._draw_players)
        self.set_interval(1, self._remind)
        self._autoplay = self.set_interval(
            _AUTOPLAY_SECONDS, partial(self.action_rewind, 1), pause=True
        )

    async def catch_up(self) -> None:
        connection = self.visit.connection
        self._steps = await connection.steps()
        for line in await connection.chat():
            self._asides.setdefault(("chat", line.number), (len(self._steps), line))
        for number, news in connection.happenings():
            self._asides.setdefault(("news", number), (len(self._steps), news))
        await self.visit.end_if_forced()
        await self.visit.guide.catch_up()
        await self._rewind.catch_up()

    def redraw(self) -> None:
        connection, t = self.visit.connection, self.words
        view = connection.view
        if view.code != self._code:
            return
        self._keep_selection_current()
        self.set_class(not view.game, "waiting")
        audience = f"  {t('table.spectators', count=view.spectators)}" if view.spectators else ""
        self._write("heading", Text.assemble((view.code, f"bold {palette.LAMP}"), audience))
        if not view.game:
            self._write("seating", waiting_room(self.visit, self.size.width - self.side_width - 2))
        # The board may change until the start.
        if self.cursor not in connection.board.hexes:
            self.cursor = _middle(connection.board)
        steps = self._steps[: self._rewind.past[0]] if self._rewind.past else self._steps
        if self._shown.get("history") != (
            history := (
                len(self.visit.commentary.moments),
                self.visit.commentary.awards,
                len(steps),
                view.undos,
                len(self._asides),
                view.seats,
            )
        ):
            self._shown["history"] = history
            ends = (played.to for played in reversed(steps[-3:]))
            self.latest = next(filter(None, ends), None)
            self._write("log", panels.log(self.visit, steps, list(self._asides.values())[-200:]))
        self._draw_players()
        self._draw_actions()
        past = self._rewind.past[0] if self._rewind.past else None
        self._write("prompt", status.prompt(self.visit, self.selection, past, pending=self.pending))
        outlook = self._outlook()
        detail = status.detail(self.visit, self._game, self.selection, self.cursor, outlook)
        if self._idea:
            detail = Text(f"{self.visit.guide.story(self._idea)} {t('guide.again')}", palette.LAMP)
        self._write("detail", Text(self.complaint, palette.CAUTION) if self.complaint else detail)
        if game := self._game:
            # Whoever must pick a hex needs to see the cursor.
            sight = None if self.selection.aims else self.latest
            scene = Scene(
                connection.board, game, palette.outfits(view), cursor=self.cursor, sight=sight
            )
            self._board.show(
                ideas.planned(scene, self._idea)
                if self._idea
                else marked(
                    scene,
                    self.selection,
                    steps[-1:] if self._rewind.past else latest(steps, connection.seats),
                    outlook or (),
                )
            )

    @property
    def board(self) -> BoardView:
        return self.visit.connection.board

    def choose(self, choice: Choice) -> None:
        self.offer(self._as_offer(choice))

    def select(self, selection: Selection) -> None:
        self._idea = None
        super().select(selection)

    def explain(self) -> None:
        explaining = self.visit.connection.explain(self.cursor, self.selection.origin)
        self.run_worker(self.attempt(explaining))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(int(event.option_id or 0))

    def action_spin(self, sixths: int) -> None:
        self.select(self.selection.spun(sixths))

    def action_choose(self, kind: str) -> None:
        choice = next((each for each in self.selection.choices if each.kind == kind), None)
        self.offer(self._as_offer(choice) if choice else Action(kind, kind))

    def action_number(self, index: int) -> None:
        if index < len(self._listed):
            self._listed[index]()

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
                self.offer(offers[index])

        self.app.push_screen(
            Menu(self.words("common.menu"), [each.label for each in offers]), picked
        )

    def action_help(self) -> None:
        self.app.push_screen(
            MessageBox(panels.help_card(self.words, self.visit.connection.view.options))
        )

    @property
    def _game(self) -> GameView | None:
        return self._rewind.past[1] if self._rewind.past else self.visit.connection.view.game

    def _keep_selection_current(self) -> None:
        connection = self.visit.connection
        view, choices = connection.view, () if self._rewind.past else connection.choices
        if (view.revision, choices) == (self.revision, self.selection.choices):
            return
        self.revision, self._outlooks, self._idea = view.revision, {}, None
        self.selection = Selection.of(choices, view.game)
        self.complaint = ""
        if self.selection.aims and self.cursor not in self.selection.inviting:
            self.cursor = self.selection.origin or self.selection.inviting[0]
        deciding = view.game.decision.seat if view.game and view.game.decision else None
        if choices and deciding != self._deciding:
            self.app.bell()
        if choices or deciding not in connection.seats:
            self._deciding = deciding

    def _remind(self) -> None:
        connection = self.visit.connection
        view = connection.view
        paused = view.clocks and view.clocks.paused
        decision = view.game.decision if view.game and connection.choices and not paused else None
        left = connection.seconds_left(decision.seat) if decision else None
        if self._reminders.due(view.revision if decision else None, time.monotonic(), left):
            self.app.bell()

    def _draw_players(self) -> None:
        if self.visit.connection.view.code == self._code:
            width = self._panels["players"].size.width or self.side_width
            past, percents = self._rewind.past and self._rewind.past[0], self._rewind.percents
            self._write("players", panels.players(self.visit, self._game, past, percents, width))

    def _draw_actions(self) -> None:
        t, choices = self.words, self.selection.listed
        others = [] if self._rewind.past else commands.offers(self.visit)
        if self.visit.may_undo and not self._rewind.past:
            others.append(Action(t("action.undo"), "undo"))
        points = self._rewind.turning_points if self.visit.connection.view.result else []
        guide = self.visit.guide
        offered = () if self._rewind.past else guide.offered
        self._listed = [
            *(partial(self._press_idea, number) for number in range(len(offered))),
            *(partial(self.offer, offer) for offer in (*map(self._as_offer, choices), *others)),
            *(partial(self._look_back, point.step_count) for point in points),
        ]
        labels = [
            *(ideas.label(guide, each, shown=each is self._idea) for each in offered),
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

    def _press_idea(self, number: int) -> None:
        offered = self.visit.guide.offered[number : number + 1]
        if offered == (self._idea,):
            self.action_send(f"idea {number + 1}")
        elif offered:
            self.selection, self.complaint, self._idea = self.selection.cleared(), "", offered[0]
            self.redraw()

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

    def _as_offer(self, choice: Choice) -> Action:
        return Action(choice.step, choice.step, commands.question_before(self.visit, choice))

    def offer(self, offer: Action) -> None:
        if offer.line == "options":
            self.app.push_screen(TableOptions(self.visit))
        else:
            super().offer(offer)

    async def _send(self, line: str, revision: int) -> None:
        shown = await self.attempt(commands.obey(self.visit, line, revision, self._rewind.count))
        self.pending = False
        if self.visit.connection.view.code != self._code:
            self.dismiss(True)
        elif shown:
            self.app.push_screen(MessageBox(Text("\n".join(map(printable, shown.splitlines())))))
        self.redraw()

    async def _step(self, way: int) -> None:
        await self._rewind.step(way)
        if not self._rewind.playing:
            self._autoplay.pause()
        self.redraw()


def _middle(board: BoardView) -> str:
    column, row = in_board_order(max(board.hexes, key=in_board_order))
    return f"{chr((ord('A') + ord(column)) // 2)}{(row + 1) // 2}"
