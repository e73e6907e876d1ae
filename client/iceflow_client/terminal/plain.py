"""`--plain`: a whole game line by line, with no cursor movement. Choices are numbered."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from iceflow_client import RefusedError
from iceflow_client.terminal import commands, entrance, position
from iceflow_client.terminal.commands import Action, CommandError
from iceflow_client.terminal.narration import Narration
from iceflow_client.terminal.visit import Visit

_AT_ANY_TIME = ("help", "rules", "board", "look", "choices", "menu", "lobby", "quit")


class Plain:
    def __init__(
        self,
        visit: Visit,
        read: Callable[[], Awaitable[str | None]],
        say: Callable[[str], object],
        *,
        interactive: bool,
    ) -> None:
        """`read` gives `None` at the end. Unless `interactive`, an answer awaits its question."""
        self._visit = visit
        self._read = read
        self._say = say
        self._interactive = interactive
        self._listed: list[Action] = []
        self._asked: object = None
        self._confirming: Action | None = None

    async def run(self, code: str | None) -> str | None:
        """Return the code of the event that was picked in the lobby, if that is why it stopped."""
        at_table = await self._visit.arrive(code)
        with suppress(EOFError):
            while True:
                if not at_table and (event := await self._lobby()):
                    return event
                at_table = await self._table()
        return None

    async def play_to_the_end(self) -> None:
        """Play at the table that is followed, until its game ends or the person leaves it."""
        await self._table(to_its_end=True)

    async def _lobby(self) -> str | None:
        visit, t = self._visit, self._visit.words
        self._say(t("lobby.tables", server=visit.connection.server.name))
        line = ""
        while True:
            offers = await entrance.numbered(visit, line, interactive=self._interactive)
            boards = t("plain.boards", boards=t.listed(map(str, visit.offered("board"))))
            self._list(offers, f"{t('plain.lobby')} {boards}")
            try:
                line = self._chosen(await self._next_line()).line.lower()
                if line == "quit":
                    raise EOFError
                if line not in ("help", "more", "lobby"):
                    return await entrance.enter(visit, line)
            except (RefusedError, CommandError) as error:
                self._say(self._visit.words.refusal(error))

    async def _table(self, *, to_its_end: bool = False) -> bool:
        """Play at the table that is followed, and tell whether another is followed now."""
        connection = self._visit.connection
        code, self._asked = connection.view.code, None
        self._say(f"{self._visit.words('seating.heading', code=code)}: {self._visit.link()}")
        self._say(" ".join(self._visit.words.terms(connection.view)))
        narration = Narration(self._visit, self._say)
        narration.skip_the_past()
        reading = asyncio.ensure_future(self._next_line())
        try:
            while connection.view.code == code:
                heard = connection.heard
                await narration.catch_up()
                if connection.view.result and to_its_end:
                    return False
                if connection.view.result and not self._interactive:
                    raise EOFError
                try:
                    if not await self._visit.end_if_forced():
                        await self._visit.guide.catch_up()
                        self._ask()
                    if reading.done() and self._ready_for(line := reading.result()):
                        if line.lower() == "lobby":
                            await connection.unwatch()
                            return False
                        reading = asyncio.ensure_future(self._next_line())
                        await self._answer(line)
                    else:
                        await self._news_or(reading, heard)
                except (RefusedError, CommandError) as error:
                    self._say(self._visit.words.refusal(error))
            return True
        finally:
            reading.cancel()

    async def _news_or(self, reading: asyncio.Future[str], heard: int) -> None:
        connection = self._visit.connection
        news: asyncio.Future[Any] = asyncio.ensure_future(
            connection.until(lambda: connection.heard != heard)
        )
        try:
            await asyncio.wait(
                [news] if reading.done() else [news, reading], return_when="FIRST_COMPLETED"
            )
            if news.done():
                news.result()
        finally:
            news.cancel()

    def _ready_for(self, line: str) -> bool:
        verb = line.lower().partition(" ")[0]
        if self._interactive or self._confirming or verb in (*_AT_ANY_TIME, *commands.VERBS):
            return True
        return bool(self._listed if line.isdecimal() else self._visit.connection.choices)

    def _ask(self) -> None:
        """Put the question that stands, if it is a new one."""
        visit, t = self._visit, self._visit.words
        view, deciding = visit.connection.view, bool(visit.connection.choices)
        offers = (self._ideas() or position.choices(visit)) + commands.offers(visit)
        if deciding and visit.may_undo:
            offers.append(Action(t("action.undo"), "undo"))
        if self._asked == (asked := (offers, deciding and view.revision)):
            return
        self._asked, self._confirming = asked, None
        if deciding and view.game:
            if not (view.game.floe_done or view.game.explorer_done or view.game.setup):
                self._say_all(position.board(visit, view.game))
            self._say_all(position.players(visit, view.game))
            self._say(f"{t.headline(view, visit.connection.seats)} {t.owed(view.game)}".strip())
            self._say_all(position.in_hand(visit, view.game))
        self._list(offers, t("plain.ask"))

    def _ideas(self) -> list[Action]:
        """Return the guide's offers, which stand in for the long list of every step."""
        guide, t = self._visit.guide, self._visit.words
        ideas = [
            Action(f"{t('guide.shown', idea=guide.title(each))} {guide.story(each)}", f"idea {n}")
            for n, each in enumerate(guide.offered, 1)
        ]
        return ideas and [*ideas, Action(t("guide.all_steps"), "steps")]

    async def _answer(self, line: str) -> None:
        visit, t = self._visit, self._visit.words
        confirmed, self._confirming = self._confirming, None
        if confirmed:
            if line.lower() not in ("y", "yes", t("common.yes").lower()):
                return self._list(self._listed, t("plain.ask"))
            offer = confirmed
        elif (offer := self._chosen(line)).question and self._interactive:
            self._confirming = offer
            self._say(f"{offer.question} {t('plain.confirm')}")
            return None
        if not self._tell(offer.line) and (shown := await commands.obey(visit, offer.line)):
            self._say(shown)
        return None

    def _tell(self, line: str) -> bool:
        """Answer a request for information, if the line is one."""
        visit, t = self._visit, self._visit.words
        board, view = visit.connection.board, visit.connection.view
        match line.lower().split():
            case ["quit"]:
                raise EOFError
            case ["help"]:
                self._say_all([t("plain.help"), t("terminal.steps"), t("terminal.commands")])
            case ["rules"]:
                self._say_all(map(" ".join, t.help_card(view.options)))
            case ["board"]:
                self._say_all(position.board(visit, view.game) if view.game else ())
                self._say_all(
                    [*position.players(visit, view.game), t.headline(view, visit.connection.seats)]
                )
            case ["look", name] if view.game and name.upper() in board.hexes:
                self._say(t.hex(board, view, view.game, name.upper()))
            case ["choices"]:
                self._asked = None
            case ["steps"]:
                self._list(position.choices(visit), t("plain.ask"))
            case ["menu"]:
                self._list(commands.menu(visit), t("plain.ask"))
            case _:
                return False
        return True

    def _list(self, offers: list[Action], question: str) -> None:
        self._listed = offers
        if offers:
            self._say_all(
                [*(f"  {n}) {offer.label}" for n, offer in enumerate(offers, 1)), question]
            )

    def _chosen(self, line: str) -> Action:
        number = unicodedata.normalize("NFKC", line)
        if not number.isdecimal():
            return Action(line, line)
        if number not in map(str, range(1, len(self._listed) + 1)):
            raise CommandError(self._visit.words("plain.no_such_number"))
        return self._listed[int(number) - 1]

    async def _next_line(self) -> str:
        while (line := await self._read()) is not None:
            if line := line.strip():
                return line
        raise EOFError

    def _say_all(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line)
