"""A puzzle: the board, the goal, and how the attempt stands."""

import re
from collections.abc import Awaitable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from iceflow_client import RefusedError
from iceflow_client.terminal.commands import Action, CommandError
from iceflow_client.terminal.screen import palette, panels, status
from iceflow_client.terminal.screen.board import Board
from iceflow_client.terminal.screen.dialogs import MessageBox, Question
from iceflow_client.terminal.screen.marks import marked, previewed
from iceflow_client.terminal.screen.picture import Scene
from iceflow_client.terminal.screen.pointing import Pointing, typing_line
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.solving import Solving
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.view import BoardView, Choice

_PANELS = ("heading", "players", "verdict", "prompt", "detail")
_VERBS = ("undo", "again", "solution", "next", "puzzle")
# Lines break at spaces, which in Chinese would leave a narrow panel half empty.
_CHINESE_GAPS = re.compile(r"(?<=[\u4e00-\u9fff]) | (?=[\u4e00-\u9fff])")
_STATUS_COLOURS = {"solved": palette.AIM, "failed": palette.CAUTION}


class Puzzle(Pointing):
    BINDINGS: ClassVar[list[BindingType]] = [("e", "send('end')")]

    def __init__(self, solving: Solving) -> None:
        """It shows the puzzle that is open."""
        super().__init__()
        self.solving, self.pending, self.line = solving, False, typing_line()
        self._listed: list[Action] = []
        self._board, self._side = Board(), Vertical(id="side")
        self._actions = OptionList(id="actions", compact=True)
        self._panels = {name: Static(id=name) for name in _PANELS}
        self._begin_decision()

    @property
    def board(self) -> BoardView:
        return self.solving.attempt.board

    def compose(self) -> ComposeResult:
        heading, players, verdict, prompt, detail = self._panels.values()
        with Horizontal():
            yield self._board
            with self._side:
                yield from (heading, players, self._actions)
                yield VerticalScroll(verdict, can_focus=False)
        yield from (prompt, detail, Static(Text(self.solving.words("puzzle.keys")), id="keys"))
        yield self.line

    def on_mount(self) -> None:
        self._actions.can_focus = False

    def on_resize(self) -> None:
        self._side.styles.width = self.side_width
        self.redraw()

    def redraw(self) -> None:
        solving, t, selection = self.solving, self.solving.words, self.selection
        attempt, view, game = solving.attempt, solving.view, solving.game
        colour = _STATUS_COLOURS.get(attempt.status, palette.LAMP)
        title = solving.title(attempt.problem).replace(" · ", "\n")
        texts = {
            "heading": Text(title + " ✓" * attempt.problem.solved, f"bold {palette.LAMP}"),
            "players": Text("\n").join(map(self._player, range(len(view.seats)))),
            "verdict": Text(_CHINESE_GAPS.sub("", solving.verdict()), colour)
            or self._introduction(),
            "prompt": self._prompt(colour),
            "detail": Text(self.complaint, palette.CAUTION) or self._detail(),
        }
        for name, text in texts.items():
            self._panels[name].update(text)

        others = solving.offers()
        self._listed = [*(Action(each.step, each.step) for each in selection.listed), *others]
        labels = [panels.label(t, each) for each in selection.listed]
        labels += (Text(offer.label) for offer in others)
        self._actions.set_options(
            Text.assemble((f"{n} ", f"bold {palette.LAMP}"), label)
            for n, label in enumerate(labels, 1)
        )
        scene = Scene(attempt.board, game, view.colours, cursor=self.cursor)
        played = attempt.steps if attempt.status == "solved" else ()
        self._board.show(marked(scene, selection, solving.shown or played))

    def choose(self, choice: Choice) -> None:
        self.action_send(choice.step)

    def explain(self) -> None:
        self.run_worker(self._attempt(self.solving.explain(self.cursor, self.selection.origin)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index)

    def action_number(self, index: int) -> None:
        if index >= len(self._listed):
            return
        offer = self._listed[index]

        def answered(yes: int | None) -> None:
            if yes:
                self.action_send(offer.line)

        if offer.question:
            self.app.push_screen(Question(self.solving.words, offer.question), answered)
        else:
            self.action_send(offer.line)

    def action_send(self, line: str) -> None:
        async def send() -> None:
            try:
                await self.solving.obey(line)
            finally:
                self.pending = False
            self._begin_decision()

        if not self.pending:
            self.pending = True
            self.run_worker(self._attempt(send()))
            self.redraw()

    def action_type(self, start: str) -> None:
        self.start_typing(start, _VERBS, self.solving.words("terminal.type"))

    def action_help(self) -> None:
        card = panels.help_card(self.solving.words, self.solving.view.options, in_a_puzzle=True)
        self.app.push_screen(MessageBox(card))

    def action_leave(self) -> None:
        self.dismiss(False)

    async def _attempt(self, request: Awaitable[None]) -> None:
        try:
            await request
        except RefusedError as error:
            self.complaint = self.solving.words.refusal(error)
        except CommandError as error:
            self.complaint = str(error)
        except IceflowError as error:
            self.app.exit(message=str(error), return_code=1)
        self.redraw()

    def _begin_decision(self) -> None:
        attempt, game = self.solving.attempt, self.solving.game
        self.selection, self.complaint = Selection.of(attempt.choices, game), ""
        if not attempt.steps:
            team = game.explorers[attempt.seat]
            self.cursor = min(name for name in team if self.board.hexes[name].kind != "camp")
        self.cursor = self.selection.origin or self.cursor

    def _player(self, seat: int) -> Text:
        view, ours = self.solving.view, seat == self.solving.attempt.seat
        tail = panels.holdings(self.board, self.solving.game, seat)
        name = Text(self.solving.words.name(view.seats[seat]), f"bold {palette.LAMP}" * ours)
        name.truncate(self.side_width - tail.cell_len - 4, overflow="ellipsis", pad=True)
        sign = palette.explorer(view.colours[seat])
        return Text.assemble(">" if ours else " ", sign, " ", name, " ", tail)

    def _prompt(self, colour: str) -> Text:
        solving, t, selection = self.solving, self.solving.words, self.selection
        headline = Text(solving.headline(), f"bold {colour}")
        if self.pending:
            return headline.append(" …")
        if not selection.choices:
            return headline
        advice = status.advice(t, solving.game, selection)
        # The goal takes half the line, so it gives way to the advice once a hex is picked.
        if selection.origin and not selection.fixed:
            return Text(advice)
        begun = solving.attempt.steps
        return Text.assemble(headline, " ", advice if begun else t("advice.both.no_draw"))

    def _introduction(self) -> Text:
        t, attempt = self.solving.words, self.solving.attempt
        if attempt.status != "unfinished":
            return Text()
        goal = t.word("puzzle.goal", attempt.problem.goal)
        return Text.assemble((goal, "bold"), "\n", (t("puzzle.about"), palette.QUIET))

    def _detail(self) -> Text:
        solving, t = self.solving, self.solving.words
        parts = [Text(t.hex(self.board, solving.view, solving.game, self.cursor), palette.QUIET)]
        if way := previewed(self.selection, self.cursor):
            parts.insert(0, panels.label(t, way))
        return Text("  ").join(parts)
