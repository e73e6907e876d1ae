"""A client's copy of one table, kept up by what the server sends. It needs no socket."""

from collections import deque
from typing import Any

from iceflow_protocol import diffs, limits, replies
from iceflow_protocol.shapes import structure
from iceflow_protocol.view import BoardView, ChatLine, Choice, News, PlayedStep, View

_NEWS_KEPT = 50


class GapError(Exception):
    """A diff was missed, and only a new snapshot can make up for it."""


class Replica:
    def __init__(self, snapshot: replies.Snapshot, earlier: "Replica | None" = None) -> None:
        """Start from a snapshot, keeping what an `earlier` copy of that table knew beyond it."""
        self.board: BoardView = snapshot.board
        self.role = replies.Role((), owner=False)
        self.steps: list[PlayedStep] = []
        """The game's first steps. Until the gap has been asked for, not all of them."""
        self.chat: list[ChatLine] = []
        """Likewise, but without the oldest lines."""
        self.news: deque[tuple[int, News]] = deque(maxlen=_NEWS_KEPT)
        """The latest, each with a number that rises."""
        self._seq = snapshot.seq
        self._data: dict[str, Any] = snapshot.view
        self._view: View | None = None
        self._choices: replies.Choices | None = None
        if earlier and earlier._data["code"] == self._data["code"]:
            self.role, self.news, self._choices = earlier.role, earlier.news, earlier._choices
            if earlier._data.get("chat_edition") == self._data.get("chat_edition"):
                self.chat = earlier.chat
            # Each undo that was missed may have put another step in the place of one.
            sure = len(earlier.steps) - abs(self.undos - earlier.undos)
            self.steps = earlier.steps[: max(min(sure, self.step_count), 0)]

    @property
    def view(self) -> View:
        self._view = self._view or structure(self._data, View, unknown_keys="ignore")
        return self._view

    @property
    def step_count(self) -> int:
        return int(self._data["step_count"])

    @property
    def undos(self) -> int:
        return int(self._data.get("undos", 0))

    @property
    def last_line(self) -> int:
        return self.chat[-1].number if self.chat else 0

    @property
    def choices(self) -> tuple[Choice, ...]:
        offer = self._choices
        if not offer or offer.revision != self._data["revision"]:
            return ()
        # A seat can be lost, and a game end, with no step.
        decision = self._data.get("game", {}).get("decision")
        ours = decision and decision["seat"] in self.role.seats
        return offer.choices if ours and "out" not in self._data["seats"][decision["seat"]] else ()

    def may(self, intent: str, seat: int | None = None) -> bool:
        # These two change with every step, so no role carries them.
        if (intent, seat) == ("undo", None):
            return self._data.get("may_undo") in self.role.seats
        if (intent, seat) == ("play", None):
            return bool(self.choices)
        return any((each.intent, each.seat) == (intent, seat) for each in self.role.may)

    def apply(self, reply: replies.Reply) -> None:
        match reply:
            case replies.Diff():
                self._patch(reply)
            case replies.Steps() if reply.table == self._data["code"]:
                if reply.after <= len(self.steps):
                    self.steps += reply.steps[len(self.steps) - reply.after :]
                    del self.steps[self.step_count :]
            case replies.Chat() if reply.table == self._data["code"]:
                self._add_lines([line for line in reply.lines if line.number > self.last_line])
            case replies.Role():
                self.role = reply
            case replies.Choices():
                self._choices = reply
            case _:
                pass

    def _patch(self, diff: replies.Diff) -> None:
        if diff.seq != self._seq + 1:
            raise GapError
        if len(self.steps) == self.step_count:
            self.steps += diff.steps
        if "chat_edition" in diff.patch:
            self.chat = []
        if diff.said and diff.said.number == self.last_line + 1:
            self._add_lines([diff.said])
        self.news += enumerate(diff.news, self.news[-1][0] + 1 if self.news else 1)
        self._seq, self._view = diff.seq, None
        self._data = diffs.patch(self._data, diff.patch)
        del self.steps[self.step_count :]

    def _add_lines(self, lines: list[ChatLine]) -> None:
        self.chat = (self.chat + lines)[-limits.CHAT_LINES :]
