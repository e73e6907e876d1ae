"""Goes between the lobby and a table, for as long as the person stays."""

from textual.app import App
from textual.theme import Theme

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.lobby import Lobby
from iceflow_client.terminal.screen.puzzle import Puzzle
from iceflow_client.terminal.screen.puzzle_list import PuzzleList
from iceflow_client.terminal.screen.table import Table
from iceflow_client.terminal.solving import Solving
from iceflow_client.terminal.visit import Visit
from iceflow_protocol.errors import IceflowError

_ARCTIC = Theme(
    "arctic",
    primary="#33597c",
    accent=palette.LAMP,
    warning=palette.LAMP,
    foreground="#eef7fd",
    background="#071a2c",
    surface="#102b44",
    panel="#16487a",
)


class _Arctic(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False

    def on_mount(self) -> None:
        self.register_theme(_ARCTIC)
        self.theme = _ARCTIC.name

    async def solve(self, solving: Solving) -> None:
        """Go between the puzzle that is open and the list of them, until the person leaves."""
        try:
            while True:
                await self.push_screen_wait(Puzzle(solving))
                picked = await self.push_screen_wait(PuzzleList(solving, await solving.listed()))
                if picked is None:
                    return
                await solving.open(picked or None)
        except IceflowError as error:
            self.exit(message=str(error), return_code=1)


class PuzzleTerminal(_Arctic):
    def __init__(self, solving: Solving) -> None:
        super().__init__()
        self._solving = solving

    def on_mount(self) -> None:
        self.run_worker(self._solve_and_exit())

    async def _solve_and_exit(self) -> None:
        await self.solve(self._solving)
        self.exit(return_code=self.return_code or 0)


class Terminal(_Arctic):
    def __init__(self, visit: Visit, *, at_table: bool, replaying: bool = False) -> None:
        """When `replaying`, there is only the one table, shown from its start."""
        super().__init__()
        self._visit = visit
        self._at_table = at_table
        self._replaying = replaying
        self.event: str | None = None
        """The code of the event that was picked in the lobby, if that is why it stopped."""

    async def run_until_quit(self) -> None:
        """Run, and then raise whatever ended the connection, if that is why it stopped."""
        await self.run_async()
        self._visit.connection.check()

    def on_mount(self) -> None:
        self.run_worker(self._go_back_and_forth())

    async def _go_back_and_forth(self) -> None:
        if self._replaying:
            await self.push_screen_wait(Table(self._visit, from_the_start=True))
            self.exit()
            return
        while True:
            screen = Table(self._visit) if self._at_table else Lobby(self._visit)
            self._at_table = await self.push_screen_wait(screen)
            if isinstance(screen, Lobby) and screen.event:
                self.event = screen.event
                self.exit()
                return
            if isinstance(screen, Lobby) and screen.solving:
                await self.solve(screen.solving)
            if not self._at_table:
                self.run_worker(self._visit.connection.unwatch(), exit_on_error=False)
