"""Playing at a table: whose step it is, the chance that follows it, and taking it back."""

from collections.abc import Iterable
from functools import partial

import attrs

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Options
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import PlayedStep
from iceflow_server import engine
from iceflow_server.boards import shown_name
from iceflow_server.engine import CHANCE, End, Step, Variant, evolve
from iceflow_server.records import set_out
from iceflow_server.table import guards
from iceflow_server.table.game import Game, after, replayed
from iceflow_server.table.play import clocks, opening
from iceflow_server.table.play.endings import judged, out_by
from iceflow_server.table.state import Change, Header, Pick, Table, World


def play(table: Table, intent: requests.Play, world: World) -> Change:
    header = table.header
    held = guards.need_seated(header, intent.token)
    guards.need_playing(header)
    decider = header.taken[seat := table.game.position.seat]
    if seat not in held:
        raise RefusalError(Refusal.NOT_YOUR_DECISION, name=decider.name)
    guards.need_in_game(decider)
    _need_revision(header, intent.revision)
    if decider.awaited:
        here = header.with_seat(seat, evolve(decider, awaited=False))
        table = evolve(table, header=here)
    return play_for_seat(table, engine.parse_step(intent.step), world.pick)


def play_for_seat(table: Table, step: Step, pick: Pick) -> Change:
    """Play a step for the deciding seat, with no question of who is asking."""
    game, played = after(table.game, step)
    header, news = table.header, []
    if isinstance(step, End):
        header = clocks.with_increment(header, table.game.position.turn.seat)
        # A stand-in plays for its player, unless they were not there even for their first turn.
        if table.decider and table.decider.lent and table.game.turns < len(header.seats):
            stood_in = evolve(table.decider, unrated=True)
            header = header.with_seat(table.game.position.seat, stood_in)
        # An offer of a draw lapses when its maker's next turn begins.
        if (up_next := header.taken[game.position.turn.seat]).offers_draw:
            header = header.with_seat(game.position.turn.seat, evolve(up_next, offers_draw=False))
            news.append(header.news("draw_lapsed", game.position.turn.seat))
    change = _carried_on(table, header, game, [played], pick)
    return change.after(*news) if news else change


def undo(table: Table, intent: requests.Undo) -> Change:
    held = guards.need_seated(table.header, intent.token)
    guards.need_playing(table.header)
    _need_revision(table.header, intent.revision)
    if table.game.before is None or may_undo(table) not in held:
        raise RefusalError(Refusal.NOTHING_TO_UNDO)
    header = evolve(table.header, revision=table.header.revision + 1)
    header = header.with_each_seat(partial(out_by, step_count=table.game.before.step_count))
    news = header.news("undid", table.game.position.turn.seat)
    return Change(evolve(table, header=header, game=table.game.before), undone=True, news=(news,))


def may_undo(table: Table) -> int | None:
    """Return the seat that may take back the last step."""
    if table.header.status != "playing" or table.game.before is None:
        return None
    seat = table.game.position.turn.seat
    return None if table.header.taken[seat].played_at else seat


def steps_for_bot(table: Table) -> list[Step] | None:
    """Return the steps that a bot must choose among, if that is not every legal one."""
    if not (table.decider and table.decider.out):
        return None
    position = table.game.position
    steps = engine.every_step(position)
    return [step for step in steps if engine.play(position, step).winner is None] or steps


def engine_options(options: Options) -> engine.VariantOptions:
    """Return those of a table's options that change the rules."""
    return engine.VariantOptions(options.floes, options.fair_start)


def showing(variant: Variant, options: Options) -> Options:
    """Return a table's options with those that its variant settles filled in."""
    return attrs.evolve(
        options,
        rules=variant.rules,
        board=shown_name(variant.board),
        floes=variant.floes,
        fair_start=variant.options.fair_start,
    )


def resume(header: Header, steps: Iterable[str]) -> tuple[Table, list[PlayedStep]]:
    """Rebuild a table, and the telling of its steps, from what is stored of it."""
    position = engine.start(header.variant)
    if header.position:
        position = set_out(header.position, position)
    game, history = replayed(Game.starting(position), steps)
    return Table(header, game), history


def carried_on(table: Table, played: list[PlayedStep], pick: Pick) -> Change:
    """Play on up to a seat's next decision, so that a draw is stored with the step behind it."""
    return _carried_on(table, table.header, table.game, played, pick)


def _carried_on(
    table: Table, header: Header, game: Game, played: list[PlayedStep], pick: Pick
) -> Change:
    if header.options.quick_start and game.position.in_setup:
        for step in opening.dealt(game.position, pick):
            game, picked = after(game, step)
            played.append(picked)
    while game.position.to_act == CHANCE:
        steps = engine.legal_steps(game.position)
        game, picked = after(game, steps[pick(len(steps))])
        played.append(picked)
    header = judged(evolve(header, revision=header.revision + len(played)), game)
    return Change(evolve(table, header=header, game=game), tuple(played))


def _need_revision(header: Header, seen: int) -> None:
    if seen != header.revision:
        raise RefusalError(Refusal.STALE, seen=seen, revision=header.revision)
