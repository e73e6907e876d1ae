"""What can be typed at a table, and which of it is worth offering just now."""

import unicodedata
from collections.abc import Iterator

from attrs import frozen

from iceflow_client.connection import new_token
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import requests
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.view import Choice

VERBS = (
    *("say", "undo", "hint", "resign", "offer", "decline", "rematch"),
    *("link", "sit", "leave", "bot"),
    *("vote", "start", "lend", "pause", "resume", "mute", "unmute", "remove", "handover", "close"),
)
_EXPLORER_ACTIONS = {"move", "take", "fish"}


class CommandError(IceflowError):
    """A command lacks something."""


@frozen
class Offer:
    label: str
    line: str
    question: str | None = None
    """To be asked first, since it cannot be taken back."""


async def obey(
    visit: Visit, line: str, revision: int | None = None, shown: int | None = None
) -> str | None:
    """Carry out a command, or else play the line as a step. Return anything there is to show.

    `revision` and `shown`, a count of steps, are what the person is looking at, if not the latest.
    """
    connection, words = visit.connection, visit.words
    verb, rest = [*line.split(maxsplit=1), "", ""][:2]
    match unicodedata.normalize("NFKC", verb).lower():
        case "say":
            await connection.act(requests.Say, rest, visit.saved.name)
        case "undo":
            await connection.undo()
        case "resign":
            await connection.act(requests.Resign, _own_seat(visit))
        case "offer" | "decline" as verb:
            await connection.act(requests.OfferDraw, verb == "offer")
        case "rematch":
            if not connection.view.rematch:
                await connection.act(requests.Rematch)
            await visit.open(connection.view.rematch or "")
        case "hint":
            return words.advice(await connection.advice(shown))
        case "link":
            public = f"{words('seating.invite')}\n{visit.link()}"
            return public + (f"\n\n{_private(visit, connection.token)}" if connection.seats else "")
        case "handover":
            await connection.act(requests.HandOver, _seat(visit, rest), token := new_token())
            return _private(visit, token)
        case "lend" | "remove" | "mute" | "unmute" | "pause" | "resume" | "close" as verb:
            await _keep_order(visit, verb, rest)
        case "sit" | "leave" | "bot" | "vote" | "start" as verb:
            await _seating(visit, verb, rest)
        case _:
            await connection.play(line, revision)
    return None


def offers(visit: Visit) -> list[Offer]:
    """Return what the table itself asks of this person, the likeliest first."""
    connection, t = visit.connection, visit.words
    view, seated = connection.view, bool(connection.seats)
    if view.result:
        label = t("ending.next" if view.rematch else "ending.rematch")
        return [Offer(label, "rematch")] if seated or view.rematch else []
    found = list(_before_the_start(visit)) if view.status == "open" else []
    if not (seated or visit.watching) and _free_seat(visit) is not None:
        found.insert(0, Offer(t("seating.sit"), "sit"))
    ours = [view.seats[seat] for seat in connection.seats if not view.seats[seat].out]
    if ours and any(seat.offers_draw for seat in view.seats):
        asked = not all(seat.offers_draw for seat in ours)
        found += [Offer(t("terminal.accept_draw"), "offer")] * asked
        found.append(Offer(t("offer.decline" if asked else "offer.withdraw"), "decline"))
    if view.game and view.game.decision and (seated or connection.owner):
        seat = view.seats[number := view.game.decision.seat]
        if not (number in view.online or seat.lent or seat.out):
            found.append(Offer(t("menu.lend"), f"lend {number + 1}"))
    return found


def menu(visit: Visit) -> list[Offer]:
    """Return the offers, and all that is seldom needed."""
    connection, t = visit.connection, visit.words
    view = connection.view

    def grave(key: str, line: str, whom: str = "") -> Offer:
        return Offer(t(key) + whom, line, t(f"{key}.sure"))

    found = [*offers(visit), Offer(t("terminal.links"), "link")]
    if view.status == "playing" and any(not view.seats[seat].out for seat in connection.seats):
        found += [grave("menu.draw", "offer"), grave("menu.resign", "resign")]
    if not connection.owner or view.result:
        return found
    if view.clocks:
        verb = "resume" if view.clocks.paused else "pause"
        found.append(Offer(t(f"menu.{verb}"), verb))
    for number, seat in enumerate(view.seats):
        if seat.name and not seat.level and number not in connection.seats:
            whom, verb = f": {t.name(seat)}", "unmute" if seat.muted else "mute"
            found.append(Offer(t(f"menu.{verb}") + whom, f"{verb} {number + 1}"))
            found.append(grave("menu.hand_over", f"handover {number + 1}", whom))
            found.append(grave("menu.remove", f"remove {number + 1}", whom))
    verb = "unmute" if view.spectators_muted else "mute"
    return [*found, Offer(t(f"menu.{verb}_spectators"), verb), grave("menu.close", "close")]


def question_before(visit: Visit, choice: Choice) -> str | None:
    """Return what to ask before a choice that may be a slip."""
    game, kinds = visit.connection.view.game, {each.kind for each in visit.connection.choices}
    unused = game and not game.explorer_done and kinds & _EXPLORER_ACTIONS
    if choice.kind == "end" and unused:
        return visit.words("action.end.early")
    return visit.words.warning(choice) if choice.airlift else None


def _before_the_start(visit: Visit) -> Iterator[Offer]:
    connection, t = visit.connection, visit.words
    view = connection.view
    full = all(seat.kind != "empty" for seat in view.seats)
    for number, seat in enumerate(view.seats if full else ()):
        if view.options.starter == "vote" and connection.seats and not seat.level:
            yield Offer(t("terminal.vote", name=t.name(seat)), f"vote {number + 1}")
        if view.options.starter == "chosen" and connection.owner:
            yield Offer(t("terminal.start", name=t.name(seat)), f"start {number + 1}")
    if full and connection.owner and view.options.starter != "chosen":
        yield Offer(t("seating.start"), "start")
    for level in connection.server.levels if connection.owner and not full else ():
        yield Offer(t("seating.bot", level=t.word("level", level)), f"bot {level}")
    if connection.seats and not (full and connection.owner):
        yield Offer(t("seating.leave"), "leave")


async def _seating(visit: Visit, verb: str, rest: str) -> None:
    connection = visit.connection
    match verb:
        case "sit":
            await visit.sit(rest or visit.saved.name, _free_seat(visit))
        case "leave":
            await connection.vacate(_own_seat(visit))
        case "bot":
            await connection.add_bot(rest.strip().lower() or "normal")
        case "vote":
            yet_to_vote = (n for n in connection.seats if connection.view.seats[n].vote is None)
            await connection.act(
                requests.Vote, next(yet_to_vote, _own_seat(visit)), _seat(visit, rest)
            )
        case _:
            await connection.start(_seat(visit, rest or "1"))


async def _keep_order(visit: Visit, verb: str, rest: str) -> None:
    act = visit.connection.act
    match verb:
        case "lend":
            await act(requests.Lend, _seat(visit, rest))
        case "remove":
            await act(requests.Remove, _seat(visit, rest))
        case "mute" | "unmute":
            await act(requests.Mute, _seat(visit, rest) if rest else None, muted=verb == "mute")
        case "pause" | "resume":
            await act(requests.Pause, verb == "pause")
        case _:
            await act(requests.Close)


def _private(visit: Visit, token: str) -> str:
    return f"{visit.words('menu.seat_link')}\n{visit.link(token)}"


def _seat(visit: Visit, text: str) -> int:
    """Read a seat's number, counted from 1, or its player's name."""
    for number, seat in enumerate(visit.connection.view.seats):
        names = (str(number + 1), visit.words.name(seat).casefold())
        if text.strip() and text.strip().casefold() in names:
            return number
    raise CommandError(visit.words("terminal.which_seat"))


def _own_seat(visit: Visit) -> int:
    """Of several seats on one screen, return the one that is deciding."""
    seats, game = visit.connection.seats, visit.connection.view.game
    if game and game.decision and game.decision.seat in seats:
        return game.decision.seat
    return seats[-1] if seats else 0


def _free_seat(visit: Visit) -> int | None:
    seats = list(enumerate(visit.connection.view.seats))
    empty = [number for number, seat in seats if seat.kind == "empty"]
    return next(
        iter(empty + [number for number, seat in seats if seat.level and not seat.out]), None
    )
