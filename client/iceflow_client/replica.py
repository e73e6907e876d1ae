"""A client's copy of one table, kept up by what the server sends. It needs no socket."""

from typing import Any

from iceflow_protocol import diffs, replies
from iceflow_protocol.shapes import structure
from iceflow_protocol.view import BoardView, Choice, PlayedStep, View


class GapError(Exception):
    """A diff was missed, and only a new snapshot can make up for it."""


class Replica:
    def __init__(self, snapshot: replies.Snapshot, earlier: "Replica | None" = None) -> None:
        """Start from a snapshot, keeping what an `earlier` copy of that table knew beyond it."""
        if earlier and earlier._data["code"] != snapshot.view["code"]:
            earlier = None
        self.board: BoardView = snapshot.board
        self.role: replies.Role = earlier.role if earlier else replies.Role((), owner=False)
        self.steps: list[PlayedStep] = (
            earlier.steps[: snapshot.view["step_count"]] if earlier else []
        )
        """The game's first steps. Until the gap has been asked for, not all of them."""
        self._seq = snapshot.seq
        self._data: dict[str, Any] = snapshot.view
        self._view: View | None = None
        self._choices: replies.Choices | None = None

    @property
    def view(self) -> View:
        self._view = self._view or structure(self._data, View, unknown_keys="ignore")
        return self._view

    @property
    def choices(self) -> tuple[Choice, ...]:
        offer = self._choices
        return offer.choices if offer and offer.revision == self._data["revision"] else ()

    def apply(self, reply: replies.Reply) -> None:
        match reply:
            case replies.Diff():
                if reply.seq != self._seq + 1:
                    raise GapError
                if len(self.steps) == self._data["step_count"]:
                    self.steps += reply.steps
                self._seq, self._view = reply.seq, None
                self._data = diffs.patch(self._data, reply.patch)
            case replies.Steps() if reply.table == self._data["code"]:
                if reply.after <= len(self.steps):
                    self.steps += reply.steps[len(self.steps) - reply.after :]
            case replies.Role():
                self.role = reply
            case replies.Choices():
                self._choices = reply
            case _:
                pass
