"""A puzzle: the board, the goal, and how the attempt stands."""

import re
from collections.abc import Awaitable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import OptionList, Static

from iceflow_client import RefusedError
from iceflow_client.terminal.commands import Action, CommandError
from iceflow_client.terminal.screen import palette, panels, status
from iceflow_client.terminal.screen.dialogs import MessageBox
from iceflow_client.terminal.screen.marks import marked, previewed
from iceflow_client.terminal.screen.picture import Scene
from iceflow_client.terminal.screen.pointing import Pointing
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.solving import Solving
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.view import BoardView, Choice

_VERBS = ("undo", "again", "solution", "next", "puzzle")
# Lines break at spaces, which in Chinese would leave a narrow panel half empty.
_CHINESE_GAPS = re.compile(r"(?<=[\u4e00-\u9fff]) | (?=[\u4e00-\u9fff])")
_STATUS_COLOURS = {"solved": palette.AIM, "failed": palette.CAUTION}


class Puzzle(Pointing):
    BINDINGS: ClassVar[list[BindingType]] = [("e", "send('end')")]

    def __init__(self, solving: Solving) -> None:
        """It shows the puzzle that is open."""
        super().__init__(solving.words, _VERBS, "puzzle.keys")
        self.solving = solving
        self._listed: list[Action] = []
        self._panels["verdict"] = Static(id="verdict")
        self._begin_decision()

    @property
    def board(self) -> BoardView:
        return self.solving.attempt.board

    def compose(self) -> ComposeResult:
        return self.lay_out(self._panels["verdict"])

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        solving, t, selection = self.solving, self.words, self.selection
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
        scene = Scene(attempt.board, game, palette.outfits(view), cursor=self.cursor)
        played = attempt.steps if attempt.status == "solved" else ()
        self._board.show(marked(scene, selection, solving.shown or played))

    def choose(self, choice: Choice) -> None:
        self.action_send(choice.step)

    def explain(self) -> None:
        self.run_worker(self._attempt(self.solving.explain(self.cursor, self.selection.origin)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index)

    def action_number(self, index: int) -> None:
        if index < len(self._listed):
            self.offer(self._listed[index])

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

    def action_help(self) -> None:
        card = panels.help_card(self.words, self.solving.view.options, in_a_puzzle=True)
        self.app.push_screen(MessageBox(card))

    async def _attempt(self, request: Awaitable[None]) -> None:
        try:
            await request
        except (RefusedError, CommandError) as error:
            self.complaint = self.words.refusal(error)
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
        name = Text(self.words.name(view.seats[seat]), f"bold {palette.LAMP}" * ours)
        name.truncate(self.side_width - tail.cell_len - 4, overflow="ellipsis", pad=True)
        sign = palette.seat(view, seat)
        return Text.assemble(">" if ours else " ", sign, " ", name, " ", tail)

    def _prompt(self, colour: str) -> Text:
        solving, t, selection = self.solving, self.words, self.selection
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
        t, attempt = self.words, self.solving.attempt
        if attempt.status != "unfinished":
            return Text()
        goal = t.word("puzzle.goal", attempt.problem.goal)
        return Text.assemble((goal, "bold"), "\n", (t("puzzle.about"), palette.QUIET))

    def _detail(self) -> Text:
        solving, t = self.solving, self.words
        parts = [Text(t.hex(self.board, solving.view, solving.game, self.cursor), palette.QUIET)]
        if way := previewed(self.selection, self.cursor):
            parts.insert(0, panels.label(t, way))
        return Text("  ").join(parts)
