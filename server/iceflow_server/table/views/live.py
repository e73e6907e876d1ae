"""A table's view as plain data, kept up to date. A step makes again only what it has changed."""

from typing import Any

from iceflow_protocol.shapes import unstructure
from iceflow_server.table.play.match import may_undo
from iceflow_server.table.play.standing import rating_of
from iceflow_server.table.state import Table
from iceflow_server.table.views.view import clocks_view, plain_game, view_of

Turnout = tuple[tuple[int, ...], int]
"""The seats that are online, and how many spectators there are."""


class LiveView:
    """`data` always equals a fresh `view_of`. It is replaced, and never changed."""

    data: dict[str, Any]
    _table: Table
    _settled: object
    _rating: object
    _stood_in: bool
    """Whether a bot has played for anybody, whose game may then come to be rated as it goes on."""

    def __init__(self, table: Table, turnout: Turnout) -> None:
        self._afresh(table, turnout)

    def update(self, table: Table, turnout: Turnout) -> None:
        was, header, game = self._table, table.header, table.game
        if (
            header.status != "playing"
            or (header.apart_from_steps, turnout) != self._settled
            or game.step_count <= was.game.step_count
            or header.revision - was.header.revision != game.step_count - was.game.step_count
            or (self._stood_in and rating_of(header, game.turns) != self._rating)
        ):
            self._afresh(table, turnout)
            return
        data = self.data.copy()
        data["revision"], data["step_count"] = header.revision, game.step_count
        data["game"] = plain_game(game.position, earlier=(was.game.position, data["game"]))
        if header.clocks:
            data["clocks"] = unstructure(clocks_view(table))
        if (seat := may_undo(table)) is None:
            data.pop("may_undo", None)
        else:
            data["may_undo"] = seat
        self._table, self.data = table, data

    def _afresh(self, table: Table, turnout: Turnout) -> None:
        header = table.header
        self._table = table
        self._settled = header.apart_from_steps, turnout
        self._rating = rating_of(header, table.game.turns)
        self._stood_in = any(seat.bot_turns for seat in header.taken.values())
        self.data = unstructure(view_of(table, *turnout))
