"""Narrows the server's choices down to one, pick by pick. It knows no rule and draws nothing."""

from attrs import evolve, frozen

from iceflow_client.terminal.words import in_board_order
from iceflow_protocol.view import Choice, GameView

# Their marks on the board say all there is to say, so one pick plays them.
_PLAYED_AT_ONCE = ("station", "drift")
# There are too many of these for a line each until a target is picked.
_PICKED_ON_THE_BOARD = ("station", "airlift", "place", "move", "flee")


@frozen
class Selection:
    choices: tuple[Choice, ...] = ()
    origin: str | None = None
    fixed: bool = False
    """Whether the origin is the server's, and cannot be let go."""
    target: str | None = None
    turned: int = 0
    walkers: tuple[str, ...] = ()
    """Where our explorers stand while one may yet move, even if none can."""

    @classmethod
    def of(cls, choices: tuple[Choice, ...], game: GameView | None) -> "Selection":
        """Return the selection that a decision begins with."""
        at = game.decision.at if game and game.decision and choices else None
        walkers = game.explorers[game.turn] if game and not game.explorer_done else ()
        return cls(choices, at, fixed=bool(at), walkers=walkers)

    @property
    def aims(self) -> list[Choice]:
        """The choices that lead to a hex from the selection as it stands."""
        return [
            choice
            for choice in self.choices
            if choice.to and choice.at == self.origin
            if choice.kind != "place" or choice.turned == self.turned
        ]

    @property
    def inviting(self) -> list[str]:
        """The hexes on which a pick leads on."""
        if (aims := self.aims) or self.origin:
            return sorted({choice.to for choice in aims if choice.to}, key=in_board_order)
        return sorted({choice.at for choice in self.choices if choice.at}, key=in_board_order)

    @property
    def listed(self) -> list[Choice]:
        """The choices to offer by number."""
        if self.target:
            return self.ways_to(self.target)
        return [
            choice
            for choice in self.choices
            if choice.kind not in _PICKED_ON_THE_BOARD
            if choice.at == self.origin or (not self.origin and choice.kind == "take")
        ]

    def ways_to(self, name: str) -> list[Choice]:
        return [choice for choice in self.aims if choice.to == name]

    def pick(self, name: str, *, seen: bool) -> "Selection | Choice | None":
        """Return what is then selected, or what to play, or `None` if nothing leads there.

        `seen` is whether the way to that hex has been shown already.
        """
        if ways := self.ways_to(name):
            sure = seen or name == self.target or ways[0].kind in _PLAYED_AT_ONCE
            return ways[0] if len(ways) == 1 and sure else evolve(self, target=name)
        if name == self.origin:
            return self.cleared()
        movable = {choice.at for choice in self.choices if choice.kind == "move"} | {*self.walkers}
        wanted = self.origin not in movable or name in movable
        if not self.fixed and wanted and any(choice.at == name for choice in self.choices):
            return Selection(self.choices, name, walkers=self.walkers)
        return None

    def spun(self, sixths: int) -> "Selection":
        return evolve(self, turned=(self.turned + sixths) % 6)

    def cleared(self) -> "Selection":
        return evolve(self, origin=self.origin if self.fixed else None, target=None)
