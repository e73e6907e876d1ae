"""One person's visit to a server: which table they are at, and with which token."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from attrs import define

from iceflow_client import Connection, RefusedError
from iceflow_client.connection import new_token
from iceflow_client.terminal.commentary import Commentary
from iceflow_client.terminal.guide import Guide
from iceflow_client.terminal.identity import player_secret
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.words import Words
from iceflow_protocol import limits
from iceflow_protocol.view import Status, TableSummary

_ROWS = 20
# In the order of a table's life, so that one which moves on while they are read is not missed.
_LISTS: tuple[Status, ...] = ("open", "playing", "finished")


@define
class Visit:
    connection: Connection
    saved: Saved
    words: Words
    watching: bool = False
    """Whether to take no seat, and use none."""
    _secret: str | None = None
    _ended: tuple[str, int] | None = None
    _commentary: Commentary | None = None
    _guide: Guide | None = None

    @property
    def guide(self) -> Guide:
        self._guide = self._guide or Guide(self.connection, self.words)
        return self._guide

    @property
    def commentary(self) -> Commentary:
        """The server is asked for it once it is wanted, at a table."""
        self._commentary = self._commentary or Commentary(self.connection)
        return self._commentary

    async def arrive(self, code: str | None) -> bool:
        """Go to the table that was named, or back to an unfinished game. Tell if there was one."""
        if code:
            await self.open(code, self.connection.address.token)
        elif not self.watching and (mine := [t for t in await self._mine() if not t.result]):
            code = mine[0].code
            await self.open(code, sit=False)
        return bool(code)

    async def open(self, code: str, token: str | None = None, *, sit: bool = True) -> None:
        """Follow a table, from our seat there or else from an empty one."""
        connection, code = self.connection, code.strip().upper()
        player = None if self.watching else await self.player(enrol=False)
        saved = None if self.watching else self.saved.token(code)
        connection.token = token or player or saved or new_token()
        await self._watch(code, token, player, saved)
        if self.watching:
            return
        # A rematch seats the same tokens as the games before it.
        series = [*map(self.saved.token, connection.view.earlier)]
        if not connection.seats and any(series):
            await self._watch(code, *series)
        if connection.seats:
            self._keep(code)
        elif sit and connection.view.status == "open":
            # Whoever comes too late for a seat watches.
            with suppress(RefusedError):
                await self.sit(self.saved.name)

    async def _watch(self, code: str, *tokens: str | None) -> None:
        """Watch as whichever token has a seat."""
        held = [*dict.fromkeys(filter(None, tokens))]
        await self.connection.watch(code, held[: limits.TOKENS_OFFERED])

    async def sit(self, name: str, seat: int | None = None) -> None:
        connection, code = self.connection, self.connection.view.code
        own = name == self.saved.name
        if own and not (connection.seats or connection.owner) and (player := await self.player()):
            connection.token, name = player, self.saved.name
        # Kept first: a seat whose token is lost to a crash could never be played.
        self._keep(code)
        await connection.join(code, name, seat)

    async def player(self, *, enrol: bool = True) -> str | None:
        """Return this terminal's secret, if it is a player's."""
        self._secret = await player_secret(self.connection, self.saved, enrol=enrol)
        return self._secret

    @property
    def as_player(self) -> bool:
        """Whether the connection's token is a player's secret, which no link may carry."""
        return self.connection.token == self._secret

    def _keep(self, code: str) -> None:
        """A player's seats are known to the server."""
        if not self.as_player:
            self.saved.keep(code, self.connection.token)

    def offered(self, option: str) -> tuple[Any, ...]:
        """Return the values that the server offers for a table's option, the usual one first."""
        offers = self.connection.server.offers
        return next((offer.values for offer in offers if offer.name == option), ())

    async def create(self, seats: int | None, against: str | None = None, **options: Any) -> None:
        """Make a table and sit at it. Bots of the level `against` fill it, and it starts."""
        connection = self.connection
        connection.token = await self.player() or new_token()
        quick = {"quick_start": True, "start_when_full": bool(against), "hints": bool(against)}
        options = {"board": self.offered("board")[0]} | quick | options
        self._keep(await connection.create(seats, self.saved.name, **options))
        if seats and against:
            for _ in range(seats - 1):
                await connection.add_bot(against)

    async def lists(self) -> dict[str, list[TableSummary]]:
        """Return our tables, and the others by status. No table is listed twice."""
        mine = [] if self.watching else await self._mine()
        lists = {"mine": sorted(mine, key=lambda table: bool(table.result))[:_ROWS]}
        for status in _LISTS:
            lists[status] = await self.connection.tables(status, _ROWS)
        # A table that is in two lists has moved on, and belongs in the later one.
        listed = {table.code for table in mine}
        for status in reversed(_LISTS):
            lists[status] = [table for table in lists[status] if table.code not in listed]
            listed.update(table.code for table in lists[status])
        return lists

    def link(self, token: str | None = None) -> str:
        """Return the table's link, by an address that works on other machines too."""
        connection = self.connection
        local = urlsplit(connection.address.page_url).hostname in ("localhost", "127.0.0.1", "::1")
        page = connection.server.url if local else connection.address.page_url
        return f"{page}?table={connection.view.code}" + (f"#seat={token}" if token else "")

    @property
    def may_undo(self) -> bool:
        return self.connection.view.may_undo in self.connection.seats

    async def end_if_forced(self) -> bool:
        """End the turn if that is all there is to do, and nothing is left to take back."""
        choices, view = self.connection.choices, self.connection.view
        if [choice.kind for choice in choices] != ["end"] or self.may_undo or self.guide.playing:
            return False
        if self._ended != (view.code, view.revision):
            self._ended = view.code, view.revision
            await self.connection.play(choices[0].step)
        return True

    async def _mine(self) -> list[TableSummary]:
        player = await self.player(enrol=False)
        codes = self.saved.codes()
        tables = await self.connection.find(codes, player)
        for table in tables:
            if table.code in codes and table.rematch and not self.saved.token(table.rematch):
                self.saved.keep(table.rematch, self.saved.token(table.code) or "")
                if table.rematch in self.saved.codes():
                    return await self._mine()
        return sorted(
            tables, key=lambda table: codes.index(table.code) if table.code in codes else -1
        )
