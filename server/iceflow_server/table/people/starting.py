"""How a game starts. The rules give the start to seat 0, so everyone moves round to suit."""

from collections import Counter

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import OptionRefusal, Options
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import ShapeError, structure, unstructure
from iceflow_protocol.view import News
from iceflow_server.engine import HEAD_STARTS, Board, Variant, most_players
from iceflow_server.table import guards
from iceflow_server.table.play import clocks
from iceflow_server.table.play.match import carried_on, engine_options, resume, showing
from iceflow_server.table.state import (
    REMEMBERED,
    Change,
    Header,
    Pick,
    Seat,
    Table,
    World,
    holder_of,
)


def start(table: Table, intent: requests.Start, world: World) -> Change:
    header = table.header
    guards.need_to_arrange(header, intent.token, world)
    guards.need_open(header)
    guards.need_seat(header, intent.first)
    guards.need_players(header)
    if holder_of(intent.token) in world.present:
        table = evolve(table, header=_awaiting_the_absent(header, world))
    # Empty seats are about to go. To choose one of them is to choose the next that is taken.
    first = sum(number < intent.first for number in header.taken) % len(header.taken)
    return _begun(table, first, world.pick)


def set_options(table: Table, intent: requests.SetOptions, world: World) -> Change:
    header = table.header
    guards.need_to_arrange(header, intent.token, world)
    guards.need_open(header)
    guards.need_no_event(header)
    if header.origin:
        raise RefusalError(Refusal.ALREADY_STARTED)
    try:
        wish = unstructure(header.options) | intent.options
        options = structure(wish, Options, unknown_keys="refuse")
    except ShapeError as error:
        raise RefusalError(Refusal.MALFORMED, problem=f"options: {error}") from error
    # The table's own board may have left the shelf, or share its name with another there.
    board = world.shelf.find(options.board) if "board" in intent.options else header.variant.board
    if options.starter != "vote":
        header = header.with_each_seat(lambda seat: evolve(seat, vote=None))
    count = max(most_players(board), len(header.taken)) if header.gathers else len(header.seats)
    dealt = _dealt(table, evolve(header, options=options), options.rules, board, count)
    if dealt.header == table.header:
        return Change(table)
    programs = [seat.name for seat in header.taken.values() if seat.bot and seat.holder]
    if programs and not header.gathers and dealt.header.variant != header.variant:
        raise RefusalError(OptionRefusal.PROGRAM_SEATED, name=programs[0])
    change = begun_if_ready(dealt, world.pick) if options.start_when_full else Change(dealt)
    return change.after(News("options"))


def vote(table: Table, intent: requests.Vote, world: World) -> Change:
    header = table.header
    voter = guards.need_own_seat(header, intent.token, intent.seat)
    guards.need_open(header)
    if header.options.starter != "vote":
        raise RefusalError(Refusal.NO_VOTE)
    guards.need_held_seat(header, intent.best)
    header = header.with_seat(intent.seat, evolve(voter, vote=intent.best))
    return begun_if_ready(evolve(table, header=header), world.pick)


def begun_if_ready(table: Table, pick: Pick) -> Change:
    """Start a full table that waits for nobody: not for its owner, and not for a vote."""
    header = table.header
    voters = [seat for seat in header.taken.values() if not seat.bot]
    if header.options.starter == "vote" and voters:
        ready = all(seat.vote is not None for seat in voters)
    else:
        ready = header.options.start_when_full
    if ready and header.status == "open" and all(header.seats):
        return _begun(table, 0, pick)
    return Change(table)


def rematch(table: Table, intent: requests.Rematch, world: World) -> Change:
    """Make the next table of a series, in which the start passes to the next player."""
    header, asker = table.header, holder_of(intent.token)
    guards.need_seated(header, intent.token)
    if header.status != "finished":
        raise RefusalError(Refusal.NOT_FINISHED)
    guards.need_no_event(header)
    if header.rematch:
        return Change(table)
    sequel = Header(
        code=world.spare_code,
        # Whoever made this table may have gone home.
        owner=header.owner if header.owner in world.present else asker,
        variant=evolve(header.variant, head_starts=(0,) * len(header.seats)),
        options=evolve(header.options, starter="chosen", start_when_full=False),
        seats=tuple(_seat_again(header, n, even=intent.even) for n in range(len(header.seats))),
        status="open",
        revision=0,
        first_colour=header.first_colour,
        clocks=clocks.wound(header.options.clock, len(header.seats)),
        muted=header.muted,
        removed=header.removed,
        previous=header.code,
        earlier=(header.previous, *header.earlier)[:REMEMBERED] if header.previous else (),
        # Any of its players may go home, and the others play on.
        gathers=True,
    )
    sequel = _awaiting_the_absent(sequel, evolve(world, present={asker}))
    made = Change(resume(_turned(sequel, 1), [])[0])
    if all(seat and (not seat.holder or seat.is_here({asker})) for seat in sequel.seats):
        made = _begun(made.table, 0, world.pick)
    news = header.news("rematch", header.seats_held(asker)[0])
    table = evolve(table, header=evolve(header, rematch=sequel.code))
    return Change(table, rematch=made, news=(news,))


def wins_of(header: Header, number: int) -> int:
    return header.taken[number].wins + bool(header.result and header.result.winner == number)


def head_start_offer(header: Header, number: int) -> int | None:
    """Offer one more explorer to the last of the people, and one fewer to a winner who had any."""
    if header.status == "open":
        return header.taken[number].head_start_offer
    if not (header.result and header.places) or header.event:
        return None
    had, places = header.head_starts[number], header.places
    if number == header.result.winner:
        return had - 1 if had else None
    people = [n for n, seat in header.taken.items() if not seat.bot]
    last = number in people and places[number] == max(places[n] for n in people) > 1
    return had + 1 if last and had + 1 in HEAD_STARTS else None


def _seat_again(header: Header, number: int, *, even: bool) -> Seat | None:
    seat = header.seats[number]
    # A program that played over the network has exited with its game.
    if seat is None or (seat.bot and seat.holder):
        return None
    offer = head_start_offer(header, number)
    return Seat(
        seat.name,
        seat.holder,
        seat.bot,
        seat.level,
        wins=wins_of(header, number),
        player=seat.player,
        unrated=seat.unrated and seat.player not in (None, seat.holder),
        head_start=offer if even and offer is not None else header.head_starts[number],
        head_start_offer=None if even else offer,
        guide=seat.guide,
        outfit=header.outfits[number],
        language=seat.language,
    )


def _dealt(table: Table, header: Header, rules: int, board: Board, count: int) -> Table:
    """Set the game out afresh for so many seats. If that is fewer, those who sit close up."""
    if count < len(header.seats):
        places = {old: new for new, old in enumerate(header.taken)}
        closed_up = (
            seat if seat.vote is None else evolve(seat, vote=places[seat.vote])
            for seat in header.taken.values()
        )
        header = evolve(header, seats=tuple(closed_up))
    variant = Variant.of(rules, board, count, engine_options(header.options))
    header = evolve(
        header,
        variant=variant,
        options=showing(variant, header.options),
        seats=header.seats + (None,) * (count - len(header.seats)),
        clocks=clocks.wound(header.options.clock, count),
    )
    return evolve(table, header=header, game=resume(header, [])[0].game)


def _begun(table: Table, chosen: int, pick: Pick) -> Change:
    worn = tuple(table.header.outfits[number] for number in table.header.taken)
    guided = any(seat.guide for seat in table.header.taken.values())
    table = evolve(table, header=evolve(table.header, worn=worn, guided=guided))
    if table.header.gathers:
        gathered, variant = evolve(table.header, gathers=False), table.header.variant
        table = _dealt(table, gathered, variant.rules, variant.board, len(gathered.taken))
    under_way = table.game.step_count or table.header.position
    header = _turned(table.header, 0 if under_way else _first(table.header, chosen, pick))
    header = header.with_each_seat(lambda seat: evolve(seat, vote=None))
    if header.head_starts != header.variant.head_starts:
        header = evolve(header, variant=evolve(header.variant, head_starts=header.head_starts))
        table = evolve(table, game=resume(header, [])[0].game)
    header = evolve(header, status="playing", left=())
    return carried_on(evolve(table, header=header), [], pick).after(
        header.news("starts", table.game.position.turn.seat)
    )


def _awaiting_the_absent(header: Header, world: World) -> Header:
    return header.with_each_seat(
        lambda seat: evolve(seat, awaited=bool(seat.holder) and not seat.is_here(world.present))
    )


def _first(header: Header, chosen: int, pick: Pick) -> int:
    if header.options.starter == "chosen":
        return chosen
    votes = Counter(seat.vote for seat in header.taken.values())
    # The server's bots do no impressions.
    voting = header.options.starter == "vote"
    rivals = [n for n, seat in header.taken.items() if seat.holder or not voting] or [*header.taken]
    tied = [number for number in rivals if votes[number] == max(votes[each] for each in rivals)]
    return tied[pick(len(tied))]


def _turned(header: Header, first: int) -> Header:
    seats = header.seats[first:] + header.seats[:first]
    cast = [seat.vote for seat in header.taken.values()]
    votes = tuple(cast.count((first + n) % len(seats)) for n in range(len(seats)))
    voted = header.options.starter == "vote"
    return evolve(
        header,
        seats=seats,
        first_colour=header.usual_colours[first],
        worn=header.worn[first:] + header.worn[:first],
        votes=votes if voted else None,
    )
