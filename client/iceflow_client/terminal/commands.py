"""What can be typed at a table, and which of it is worth offering just now."""

import unicodedata
from collections.abc import Iterator
from typing import get_args

from attrs import frozen

from iceflow_client.connection import new_token
from iceflow_client.terminal import choosing, seat_settings
from iceflow_client.terminal.devices import devices, set_pin
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import club, requests, study
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.seats import HeadStart
from iceflow_protocol.text import as_seen
from iceflow_protocol.view import Choice

VERBS = (
    *("say", "undo", "hint", "guide", "resign", "offer", "decline", "rematch"),
    *("link", "sit", "leave", "bot", "name", "pin", "devices", "admit", "deny"),
    *("options", "set", "vote", "start", *seat_settings.VERBS),
    *("lend", "pause", "resume", "mute", "unmute", "remove", "handover", "close"),
)
_EXPLORER_ACTIONS = {"move", "take", "fish"}


class CommandError(IceflowError):
    """A command lacks something."""


@frozen
class Action:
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
        case "resign" | "offer" | "decline" as verb:
            await _end_early(visit, verb)
        case "rematch":
            if not connection.view.rematch:
                await connection.act(requests.Rematch, as_seen(rest) == "even")
            await visit.open(connection.view.rematch or "")
        case "hint":
            count = connection.view.step_count if shown is None else shown
            hint = await connection.hint(count)
            what = words.advice(connection.board, await connection.look_back(count), hint.steps)
            return f"{what}\n{words.why(connection.view, hint.merits)}"
        case "idea" | "guide" as verb:
            await (
                _play_idea(visit, rest, revision) if verb == "idea" else _switch_guide(visit, rest)
            )
        case "link":
            return await _links(visit)
        case "options" | "set" | "headstart" | "figure" | "colour" as verb:
            arranging = verb in ("options", "set")
            return await (_options(visit, rest) if arranging else _set_seat(visit, verb, rest))
        case "pin" | "devices" as verb:
            return await (set_pin if verb == "pin" else devices)(visit, rest)
        case "handover":
            await connection.act(requests.HandOver, _seat(visit, rest), token := new_token())
            return _private(visit, token)
        case "lend" | "remove" | "mute" | "unmute" | "pause" | "resume" | "close" as verb:
            await _keep_order(visit, verb, rest)
        case "sit" | "leave" | "bot" | "vote" | "start" | "name" | "admit" | "deny" as verb:
            await _seating(visit, verb, rest)
        case _:
            await connection.play(line, revision)
    return None


def offers(visit: Visit) -> list[Action]:
    """Return what the table itself asks of this person, the likeliest first."""
    connection, t = visit.connection, visit.words
    view, may = connection.view, connection.may
    if view.result:
        return list(_rematches(visit))
    found = list(_before_the_start(visit))
    if not (connection.seats or visit.watching) and (seat := _free_seat(visit)) is not None:
        found.insert(0, Action(t("seating.sit" if may("join", seat) else "menu.ask_seat"), "sit"))
    if may("offer_draw") and any(seat.offers_draw for seat in view.seats):
        agreed = any(view.seats[seat].offers_draw for seat in connection.seats)
        found += [Action(t("terminal.accept_draw"), "offer", t("offer.accept.sure"))] * (not agreed)
        found.append(Action(t("offer.withdraw" if agreed else "offer.decline"), "decline"))
    for seat in range(len(view.seats)):
        if may("admit", seat):
            found.append(Action(t("offer.admit"), f"admit {seat + 1}", t("offer.admit.sure")))
            found.append(Action(t("offer.decline"), f"deny {seat + 1}"))
        elif may("withdraw", seat):
            found.append(Action(t("offer.withdraw"), f"deny {seat + 1}"))
    if view.game and view.game.decision and may("lend", view.game.decision.seat):
        found.append(Action(t("menu.lend"), f"lend {view.game.decision.seat + 1}"))
    return found


def menu(visit: Visit) -> list[Action]:
    """Return the offers, and all that is seldom needed."""
    connection, t = visit.connection, visit.words
    view = connection.view
    found = [*offers(visit), Action(t("terminal.links"), "link")]

    def add(intent: str, seat: int | None, key: str, verb: str, *, grave: bool = False) -> None:
        if connection.may(intent, seat):
            whom = "" if seat in (None, *connection.seats) else f": {t.name(view.seats[seat or 0])}"
            line = f"{verb} {seat + 1}" if whom and seat is not None else verb
            found.append(Action(t(key) + whom, line, t(f"{key}.sure") if grave else None))

    for level in connection.server.levels if _may_add_a_bot(visit) else ():
        found.append(Action(t("seating.bot", level=t.word("level", level)), f"bot {level}"))
    for number, seat in enumerate(view.seats):
        if seat.level or (seat.awaited and number not in view.online):
            add("vacate", number, "menu.remove", "leave")
        if connection.may("head_start", number):
            # Each pick gives one more, and then none again.
            count = (seat.head_start + 1) % len(get_args(HeadStart))
            label = t("terminal.head_start", name=t.name(seat), count=count)
            found.append(Action(label, f"headstart {count} {number + 1}"))
    for part in ("figure", "colour") if connection.may("outfit", _own_seat(visit)) else ():
        found.append(Action(t(f"seat.{part}"), part))
    own = _own_seat(visit)
    if connection.seats:
        add("guide", own, "guide.off" if view.seats[own].guide else "guide.on", "guide")
    add("offer_draw", None, "menu.draw", "offer", grave=True)
    add("resign", _own_seat(visit), "menu.resign", "resign", grave=True)
    verb = "resume" if view.clocks and view.clocks.paused else "pause"
    add("pause", None, f"menu.{verb}", verb)
    for number, seat in enumerate(view.seats):
        verb = "unmute" if seat.muted else "mute"
        add("mute", number, f"menu.{verb}", verb)
        add("hand_over", number, "menu.hand_over", "handover", grave=True)
        add("remove", number, "menu.remove", "remove", grave=True)
    verb = "unmute" if view.spectators_muted else "mute"
    add("mute", None, f"menu.{verb}_spectators", verb)
    add("close", None, "menu.close", "close", grave=True)
    return found


async def ladder_of(visit: Visit) -> study.Ladder:
    """Return how this person has done against the bots, and which to play next."""
    token = await visit.player(enrol=False)
    ladder: study.Ladder = await visit.connection.ask_club(study.ShowLadder, token)
    return ladder


def question_before(visit: Visit, choice: Choice) -> str | None:
    """Return what to ask before a choice that may be a slip."""
    game, kinds = visit.connection.view.game, {each.kind for each in visit.connection.choices}
    unused = game and not game.explorer_done and kinds & _EXPLORER_ACTIONS
    if choice.kind == "end" and unused:
        return visit.words("action.end.early")
    return visit.words.warning(choice) if choice.airlift else None


def _rematches(visit: Visit) -> Iterator[Action]:
    connection, t = visit.connection, visit.words
    if connection.view.rematch:
        yield Action(t("ending.next"), "rematch")
    elif connection.may("rematch"):
        yield Action(t("ending.rematch"), "rematch")
        if questions := [question for _, _, question in seat_settings.head_start_offers(visit)]:
            yield Action(" ".join([*questions, t("even.rematch")]), "rematch even")


def _before_the_start(visit: Visit) -> Iterator[Action]:
    connection, t = visit.connection, visit.words
    view, may = connection.view, connection.may
    taken = {number: seat for number, seat in enumerate(view.seats) if seat.kind != "empty"}
    ready = len(taken) > 1 if view.gathers else len(taken) == len(view.seats)
    chosen = view.options.starter == "chosen"
    for number, seat in taken.items() if ready else ():
        if may("vote", _own_seat(visit)) and not seat.level:
            yield Action(t("terminal.vote", name=t.name(seat)), f"vote {number + 1}")
        if may("start") and chosen:
            yield Action(t("terminal.start", name=t.name(seat)), f"start {number + 1}")
    if may("start") and not chosen:
        yield Action(t("seating.start"), "start")
    if _may_add_a_bot(visit):
        yield Action(t("seating.add_bot"), "bot next")
    if may("set_options"):
        yield Action(t("seating.options"), "options")
    if connection.seats and may("vacate", _own_seat(visit)) and not may("start"):
        yield Action(t("seating.leave"), "leave")
    for length in view.lengths if may("set_options") else ():
        if length.board != view.options.board:
            yield Action(t.length(length), f"set board {length.board}")
    for number, offered, question in seat_settings.head_start_offers(visit):
        if may("head_start", number):
            yield Action(question, f"headstart {offered} {number + 1}")


def _may_add_a_bot(visit: Visit) -> bool:
    connection = visit.connection
    return any(connection.may("add_bot", number) for number in range(len(connection.view.seats)))


async def _end_early(visit: Visit, verb: str) -> None:
    if verb == "resign":
        await visit.connection.act(requests.Resign, _own_seat(visit))
    else:
        await visit.connection.act(requests.OfferDraw, verb == "offer")


async def _play_idea(visit: Visit, text: str, revision: int | None) -> None:
    offered = visit.guide.offered if revision in (None, visit.connection.view.revision) else ()
    numbered = {str(number): each for number, each in enumerate(offered, 1)}
    if not (suggestion := numbered.get(unicodedata.normalize("NFKC", text).strip())):
        raise CommandError(visit.words("guide.no_such_idea"))
    await visit.guide.play(suggestion)


async def _switch_guide(visit: Visit, text: str) -> None:
    seat = _seat(visit, text) if text else _own_seat(visit)
    guided = visit.connection.view.seats[seat].guide
    await visit.connection.act(requests.SetSeat, seat, guide=not guided)


async def _options(visit: Visit, text: str) -> str | None:
    """Change an option, or else list them."""
    if not (wish := choosing.wish_in(visit, text)):
        return choosing.listed(visit)
    await choosing.change(visit, wish)
    return " ".join(visit.words.terms(visit.connection.view))


async def _set_seat(visit: Visit, verb: str, text: str) -> str | None:
    """Carry out "colour red" or "headstart 1 Jo", or else list the values."""
    typed, _, whom = as_seen(text).partition(" ")
    seat = _seat(visit, whom) if whom else _own_seat(visit)
    if not (wish := seat_settings.wish_in(visit, verb, typed, seat)):
        return seat_settings.listed(visit, verb)
    await visit.connection.act(requests.SetSeat, seat, **wish)
    return None


async def _seating(visit: Visit, verb: str, rest: str) -> None:
    connection = visit.connection
    match verb:
        case "sit":
            await visit.sit(rest or visit.saved.name, _free_seat(visit))
        case "leave":
            await connection.vacate(_seat(visit, rest) if rest else _own_seat(visit))
        case "bot":
            level = rest.strip().lower() or "normal"
            await connection.add_bot(
                (await ladder_of(visit)).suggested if level == "next" else level
            )
        case "name" if visit.as_player and connection.view.seats[_own_seat(visit)].player:
            await connection.ask_club(club.RenamePlayer, connection.token, rest)
            await visit.player()
        case "name":
            await connection.act(requests.Rename, _own_seat(visit), rest)
        case "admit" | "deny":
            await connection.act(requests.Admit, _seat(visit, rest), verb == "admit")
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


async def _links(visit: Visit) -> str:
    connection, t = visit.connection, visit.words
    links = [f"{t('seating.invite')}\n{visit.link()}"]
    if visit.as_player:
        invitation = (await connection.ask_club(club.Invite, connection.token)).invitation
        links.append(f"{t('account.device_link')}\n{visit.link()}#player={invitation}")
    elif connection.seats:
        links.append(_private(visit, connection.token))
    return "\n\n".join(links)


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
    """Return an empty seat if there is one, and else a bot's that may be taken or asked for."""
    connection = visit.connection
    seats = sorted(enumerate(connection.view.seats), key=lambda each: each[1].kind != "empty")
    return next(
        (n for n, _ in seats if connection.may("join", n) or connection.may("ask", n)), None
    )
