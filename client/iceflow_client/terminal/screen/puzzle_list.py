"""All the puzzles, by grade."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.solving import Solving
from iceflow_protocol.puzzles import Problem, Puzzles


class PuzzleList(Screen[str | None]):
    """Gives the puzzle that was picked, which is empty for the day's; or `None` to leave."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("q,escape", "dismiss(None)"),
        *(Binding(str(grade), f"grade({grade})") for grade in range(1, 4)),
    ]

    def __init__(self, solving: Solving, listed: Puzzles) -> None:
        super().__init__()
        self._solving, self._listed, self._options = solving, listed, OptionList()

    def compose(self) -> ComposeResult:
        solving, t, problems = self._solving, self._solving.words, self._listed.problems
        streak = (solving.streak(self._listed.streak), palette.QUIET)
        yield Static(Text.assemble((t("puzzle.title"), "bold"), "\n", streak), id="masthead")
        done = bool(self._listed.streak and self._listed.streak.today)
        self._options.add_options(
            Option(self._row(solving.title(each), each, done), "")
            for each in problems
            if each.today
        )
        for grade in sorted({problem.grade for problem in problems}):
            graded = [problem for problem in problems if problem.grade == grade]
            count = t("puzzle.count", count=sum(each.solved for each in graded), total=len(graded))
            heading = Text(f"\n{solving.grade(grade)}  {count}", "bold")
            self._options.add_option(Option(heading, disabled=True))
            self._options.add_options(
                Option(self._row(t("puzzle.number", number=p.number), p, p.solved), p.puzzle)
                for p in graded
            )
        self._options.highlighted = 0
        yield self._options
        yield Static(Text(t("puzzle.keys.list")), id="keys")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_current:
            self.dismiss(event.option_id)

    def action_grade(self, grade: int) -> None:
        graded = (problem for problem in self._listed.problems if problem.grade == grade)
        if first := min(graded, key=lambda problem: problem.solved, default=None):
            self._options.highlighted = self._options.get_option_index(first.puzzle)
            self._options.scroll_to_highlight(top=True)

    def _row(self, title: str, problem: Problem, solved: bool) -> Text:
        name = Text(f"{'✓' if solved else ' '} {title}")
        name.truncate(28, pad=True)
        return name.append(self._solving.words.word("puzzle.goal", problem.goal))
