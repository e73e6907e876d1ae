"""Which steps belong to which phase of the game."""

from iceflow_server.engine import bears, drawing, explorer_actions, setup
from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.floe_actions import floe_action, floe_actions
from iceflow_server.engine.position import (
    Acting,
    DrawingCard,
    DrawingFloe,
    Encounter,
    Placing,
    Position,
    Stationing,
    Turn,
    Won,
)
from iceflow_server.engine.routes import Route, routes
from iceflow_server.engine.steps import (
    CardDrawn,
    Divert,
    Draw,
    Drift,
    End,
    Fish,
    FloeDrawn,
    Move,
    Place,
    Recycle,
    Rotate,
    Station,
    Step,
    Take,
)

_OWED_FIRST = {
    Stationing: Rule.STATION_FIRST,
    DrawingFloe: Rule.FLOE_FIRST,
    DrawingCard: Rule.CARD_FIRST,
    Placing: Rule.PLACE_FIRST,
    Won: Rule.GAME_OVER,
}


def play(position: Position, step: Step) -> Position:
    """Return the position after a step, or raise `IllegalStepError` with the rule it breaks."""
    match position.phase, step:
        case Acting(), _:
            return _act(position, step)
        case Encounter() as encounter, _:
            return _face_bear(position, encounter, step)
        case Stationing(), Station() as station:
            return setup.station(position, station)
        case DrawingFloe(), FloeDrawn() as floe:
            return drawing.draw_floe(position, floe)
        case DrawingCard() as phase, CardDrawn() as card:
            return drawing.draw_card(position, phase, card)
        case Placing() as phase, Place() as place:
            return drawing.place(position, phase, place)
        case _:
            raise IllegalStepError(_OWED_FIRST[type(position.phase)])


def legal_steps(position: Position) -> list[Step]:
    """Return every legal step except moves, of which there are too many: see `reach`."""
    match position.phase:
        case Acting():
            actions: list[Step] = [*floe_actions(position)]
            ending = [] if actions else [End()]
            return [*actions, *explorer_actions.takes_and_fishing(position), *ending]
        case Encounter() as encounter if bears.cornered(position, encounter):
            return [*setup.stations(position)]
        case Encounter() as encounter:
            return [*bears.diversions(position, encounter)]
        case Stationing():
            return [*setup.stations(position)]
        case DrawingFloe():
            return [*drawing.floe_draws(position)]
        case DrawingCard():
            return [*drawing.card_draws(position)]
        case Placing():
            return [*drawing.placements(position)]
        case Won():
            return []


def reach(position: Position) -> list[Route]:
    """Return one move or flight for each origin, destination and cost that none other beats."""
    match position.phase:
        case Acting() if origins := explorer_actions.idle_explorers(position):
            return routes(position, origins)
        case Encounter(at=at):
            return routes(position, [at])
        case _:
            return []


def every_step(position: Position) -> list[Step]:
    """Return the legal steps together with the moves of `reach`."""
    return legal_steps(position) + [route.move for route in reach(position)]


def _act(position: Position, step: Step) -> Position:
    match step:
        case Drift() | Rotate() | Draw() | Recycle():
            return floe_action(position, step)
        case Move():
            return explorer_actions.move(position, step)
        case Take():
            return explorer_actions.take(position, step)
        case Fish():
            return explorer_actions.fish(position)
        case End():
            if next(floe_actions(position), None):
                raise IllegalStepError(Rule.FLOE_ACTION_OWED)
            return evolve(position, turn=Turn((position.turn.seat + 1) % position.players))
        case FloeDrawn() | CardDrawn() | Place():
            raise IllegalStepError(Rule.NO_DRAW_UNDER_WAY)
        case Divert() | Station():
            raise IllegalStepError(Rule.NO_ENCOUNTER)


def _face_bear(position: Position, encounter: Encounter, step: Step) -> Position:
    match step:
        case Divert():
            return bears.divert(position, encounter, step)
        case Move():
            return bears.flee(position, encounter, step)
        case Station():
            return bears.airlift(position, encounter, step)
        case _:
            raise IllegalStepError(Rule.BEAR_FIRST, at=position.board.names[encounter.at])
