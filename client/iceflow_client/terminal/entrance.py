"""The ways from the lobby to a seat, the same on the whole screen and line by line."""

from typing import Any

from iceflow_client.terminal import voyage
from iceflow_client.terminal.choosing import usual_options
from iceflow_client.terminal.commands import Action, ladder_of
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import events
from iceflow_protocol.text import as_seen, printable
from iceflow_protocol.view import TableSummary

_EVENT_LETTERS = 6
_MOST_CALLS = 3
# Its maker's phone may have gone to sleep for a moment.
_UNATTENDED_SECONDS = 5 * 60
_TONIGHT_SECONDS = 6 * 3600

Lists = dict[str, list[TableSummary]]


async def first_ways(visit: Visit, lists: Lists) -> list[Action]:
    """Return what waits for this person, and then the ways to begin a game."""
    t, ladder = visit.words, await ladder_of(visit)
    waiting = sorted(filter(_waits, lists["open"]), key=lambda table: not table.attended)
    calls = [
        *(Action(t("lobby.join.event", name=printable(e.name)), e.code) for e in await _on(visit)),
        *(_call(visit, table, "lobby.join.table") for table in waiting),
    ]
    own = [t for t in lists["mine"] if not t.result and t.idle_seconds < _TONIGHT_SECONDS]
    return [
        *calls[:_MOST_CALLS],
        *(_call(visit, table, f"lobby.return.{table.status}") for table in own[:_MOST_CALLS]),
        Action(t("lobby.together"), "together"),
        Action(
            f"{t('new.bot')}: {t.word('level', ladder.suggested)}",
            f"new 2 {ladder.suggested} on {ladder.board}",
        ),
    ]


async def numbered(visit: Visit, last_line: str, *, interactive: bool) -> list[Action]:
    """Return a lobby's lines. A script's numbers mean the same whoever is waiting."""
    t, lists = visit.words, await visit.lists()
    tables = [
        Action(f"{t(f'lobby.{which}')}: {t.listing(table)}", table.code)
        for which, listed in lists.items()
        for table in listed
    ]
    if not interactive:
        return [Action(t("new.bot"), "new 2 normal"), Action(t("new.heading"), "new 2"), *tables]
    if last_line == "more":
        return [Action(t("terminal.back"), "lobby"), *tables, *await voyage.stages(visit)]
    return [*await first_ways(visit, lists), Action(t("lobby.rest"), "more")]


async def enter(visit: Visit, line: str) -> str | None:
    """Go to the table that a line asks for. If it names an event instead, return its code."""
    order, _, board = as_seen(line).partition(" on ")
    where: dict[str, Any] = {"board": board} if board else {}
    match order.split():
        case ["together"]:
            await visit.create(None, **usual_options(visit) | where)
        case ["new", "2" | "3" | "4" as seats, *level] if len(level) < 2:
            await visit.create(int(seats), next(iter(level), None), **where)
        case parts if len(code := "".join(parts).upper()) == _EVENT_LETTERS:
            await visit.connection.ask_club(events.FollowEvent, code)
            return code
        case parts:
            await visit.open("".join(parts))
    return None


async def _on(visit: Visit) -> list[events.EventSummary]:
    listed: list[events.EventSummary] = (await visit.connection.ask_club(events.ListEvents)).events
    return [
        each for each in listed if each.status == "open" or each.idle_seconds < _TONIGHT_SECONDS
    ]


def _waits(table: TableSummary) -> bool:
    room = any(seat.kind == "empty" for seat in table.seats)
    return (
        bool(table.maker) and room and (table.attended or table.idle_seconds < _UNATTENDED_SECONDS)
    )


def _call(visit: Visit, table: TableSummary, key: str) -> Action:
    t = visit.words
    return Action(f"{t(key, name=printable(table.maker or ''))}: {t.listing(table)}", table.code)
