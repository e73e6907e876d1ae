"""Playing at a table: whose step it is, the chance that follows it, and how the game ends."""

from collections.abc import Iterable

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import PlayedStep, Result
from iceflow_server import boards, engine
from iceflow_server.engine import CHANCE, Step
from iceflow_server.engine.steps import End, Move
from iceflow_server.table.state import Change, Game, Header, Pick, Table, holder_of

ROUNDS_WITHOUT_MOVE = 20
ROUNDS_OF_BOTS_ALONE = 100
# The chance steps after a player's step must still fit in the record.
_LAST_STEP = limits.RECORD_STEPS - 10


def start(table: Table, intent: requests.Start, pick: Pick) -> Change:
    need_owner(table, intent.token)
    need_open(table)
    if not all(table.header.seats):
        raise RefusalError(Refusal.SEATS_EMPTY)
    return begin(table, pick)


def begin(table: Table, pick: Pick) -> Change:
    return _carried_on(evolve(table, header=evolve(table.header, status="playing")), [], pick)


def play(table: Table, intent: requests.Play, pick: Pick) -> Change:
    header, decider = table.header, table.decider
    holder = holder_of(intent.token)
    if not header.seats_held(holder):
        raise RefusalError(Refusal.NOT_SEATED)
    if decider is None:
        raise RefusalError(Refusal.NOT_STARTED if header.status == "open" else Refusal.FINISHED)
    if decider.holder != holder:
        raise RefusalError(Refusal.NOT_YOUR_DECISION, name=decider.name)
    if intent.revision != header.revision:
        raise RefusalError(Refusal.STALE, seen=intent.revision, revision=header.revision)
    return play_for_seat(table, engine.parse_step(intent.step), pick)


def play_for_seat(table: Table, step: Step, pick: Pick) -> Change:
    """Play a step for the deciding seat, with no question of who is asking."""
    played = PlayedStep(str(step), table.deciding)
    return _carried_on(evolve(table, game=_after(table.game, step)), [played], pick)


def resume(header: Header, steps: Iterable[str]) -> Table:
    """Rebuild a table from what is stored of it."""
    options = engine.Options(header.options.floes)
    game = Game(engine.new_game(boards.load(header.board), len(header.seats), options))
    for text in steps:
        game = _after(game, engine.parse_step(text))
    return Table(header, game)


def need_owner(table: Table, token: str) -> None:
    if holder_of(token) != table.header.owner:
        raise RefusalError(Refusal.NOT_OWNER)


def need_open(table: Table) -> None:
    if table.header.status != "open":
        raise RefusalError(Refusal.ALREADY_STARTED)


def _carried_on(table: Table, played: list[PlayedStep], pick: Pick) -> Change:
    """Play on up to a seat's next decision, so that a draw is stored with the step behind it."""
    header, game = table.header, table.game
    while game.position.to_act == CHANCE or (
        header.options.quick_start and game.position.setup_floes
    ):
        steps = engine.legal_steps(game.position)
        step = steps[pick(len(steps))]
        seat = None if game.position.to_act == CHANCE else game.position.seat
        played.append(PlayedStep(str(step), seat))
        game = _after(game, step)
    result = _result(header, game)
    header = evolve(
        header,
        revision=header.revision + len(played),
        status="finished" if result else "playing",
        result=result,
    )
    return Change(Table(header, game), tuple(played))


def _after(game: Game, step: Step) -> Game:
    position = engine.play(game.position, step)
    ended = isinstance(step, End)
    # The turn of a move is not one without, and its `end` is still to come.
    quiet = -1 if isinstance(step, Move) else game.turns_without_move + ended
    return Game(position, game.step_count + 1, game.turns + ended, quiet)


def _result(header: Header, game: Game) -> Result | None:
    players = len(header.seats)
    if game.position.winner is not None:
        return Result("camps", game.position.winner)
    if game.turns_without_move >= ROUNDS_WITHOUT_MOVE * players:
        return Result("no_moves")
    bots_alone = all(seat and seat.bot for seat in header.seats)
    if bots_alone and game.turns >= ROUNDS_OF_BOTS_ALONE * players:
        return Result("bots_alone")
    return Result("too_long") if game.step_count >= _LAST_STEP else None
