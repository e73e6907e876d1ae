"""How a game ends, and how a seat drops out of one."""

from functools import lru_cache
from typing import Literal

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.view import Result
from iceflow_server.engine import Board
from iceflow_server.records import ROUNDS_OF_BOTS_ALONE, ROUNDS_WITHOUT_MOVE
from iceflow_server.table import guards
from iceflow_server.table.game import Game
from iceflow_server.table.play.draws import holding_out
from iceflow_server.table.play.standing import final_places, places_of
from iceflow_server.table.state import Change, Header, Seat, Table, changed

_DRAW_STEPS = 6


def resign(table: Table, intent: requests.Resign) -> Change:
    seat = guards.need_own_seat(table.header, intent.token, intent.seat)
    guards.need_playing(table.header)
    guards.need_in_game(seat)
    return dropped_out(table, intent.seat, "resigned")


def dropped_out(table: Table, number: int, why: Literal["resigned", "time"]) -> Change:
    seat = evolve(
        table.header.taken[number],
        out=why,
        out_at=table.game.step_count,
        lent=False,
        offers_draw=False,
    )
    header = table.header.with_seat(number, seat)
    return changed(table, judged(header, table.game), header.news(why, number))


def out_by(seat: Seat, step_count: int) -> Seat:
    """Keep the moment at which a seat went out within a game of so many steps."""
    if seat.out_at is None or 0 <= seat.out_at <= step_count:
        return seat
    return evolve(seat, out_at=step_count)


def offer_draw(table: Table, intent: requests.OfferDraw) -> Change:
    header = table.header
    held = guards.need_seated(header, intent.token)
    guards.need_playing(header)
    speaking = [number for number in held if not header.taken[number].out]
    if not speaking:
        guards.need_in_game(header.taken[held[0]])
    if not intent.agree:
        offering = {number for number, seat in header.taken.items() if seat.offers_draw}
        kind = "draw_withdrawn" if offering <= {*speaking} else "draw_declined"
        news = [header.news(kind, speaking[0])] if offering else []
        return changed(table, _without_offers(header), *news)
    answering = any(seat.offers_draw for seat in header.taken.values())
    kind = "draw_accepted" if answering else "draw_offered"
    news = [header.news(kind, n) for n in speaking if not header.taken[n].offers_draw][:1]
    for number in speaking:
        header = header.with_seat(number, evolve(header.taken[number], offers_draw=True))
    # A bot that is somebody's own program may yet answer for itself.
    for number in holding_out(header, table.game) or ():
        if header.taken[number].level:
            declined = header.news("draw_declined", number)
            return changed(table, _without_offers(header), *news, declined)
    header = judged(header, table.game)
    return changed(table, header, *([] if header.result else news))


def _without_offers(header: Header) -> Header:
    return header.with_each_seat(lambda seat: evolve(seat, offers_draw=False))


def judged(header: Header, game: Game) -> Header:
    """Return a playing table's header, finished if its game is over."""
    result = _result(header, game)
    return finished(header, result, game) if result else header


def finished(header: Header, result: Result, game: Game) -> Header:
    header = header.with_each_seat(
        lambda seat: evolve(seat, offers_draw=False, asker=None, awaited=False)
    )
    header = evolve(header, status="finished", result=result)
    return evolve(header, places=final_places(header, game.position))


def as_it_stands(header: Header, game: Game) -> Result:
    places = places_of(header, game.position)
    return Result("as_it_stood", places.index(1) if places.count(1) == 1 else None)


def _result(header: Header, game: Game) -> Result | None:
    players, winner = len(header.seats), game.position.winner
    in_game = {number: seat for number, seat in header.taken.items() if not seat.out}
    if winner is not None:
        return Result("camps", winner) if winner in in_game else Result("forced_camp")
    if len(in_game) == 1:
        return Result("last_seat", min(in_game))
    if header.last_turn is not None and game.turns >= header.last_turn:
        return as_it_stands(header, game)
    if any(seat.offers_draw for seat in in_game.values()) and holding_out(header, game) == []:
        return Result("agreed")
    # A table that plays on from another's game has all its rounds before it.
    turns = game.turns - (header.origin.turns if header.origin else 0)
    if min(game.turns_without_move, turns) >= ROUNDS_WITHOUT_MOVE * players:
        return Result("no_moves")
    bots_alone = all(seat.bot or seat.lent for seat in in_game.values())
    if bots_alone and turns >= ROUNDS_OF_BOTS_ALONE * players:
        return Result("bots_alone")
    room = limits.RECORD_STEPS - game.step_count
    return Result("too_long") if room <= _longest_draw(game.position.board) else None


@lru_cache(maxsize=64)
def _longest_draw(board: Board) -> int:
    """Count the steps to keep in hand, so that a draw fits in the record however it falls."""
    # Every island's card may come up, and again once the discards are the deck.
    return 2 * sum(card.island is not None for card in board.cards.values()) + _DRAW_STEPS
