"""Drawing a floe: chance picks the floe and its card, and then the player places it."""

from functools import cache

from iceflow_server.engine.errors import IllegalStepError, Rule
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.grid import Mask, cells_of
from iceflow_server.engine.ice import Floe
from iceflow_server.engine.position import Acting, DrawingCard, DrawingFloe, Placing, Position
from iceflow_server.engine.steps import CardDrawn, FloeDrawn, Place

# Steps are values, and making thirty for chance to pick one would cost more than playing it.
_FLOE, _CARD = cache(FloeDrawn), cache(CardDrawn)


def draw_floe(position: Position, step: FloeDrawn) -> Position:
    if step.floe not in position.bag:
        raise IllegalStepError(Rule.NOT_IN_BAG, floe=step.floe)
    return evolve(position, bag=position.bag - {step.floe}, phase=DrawingCard(step.floe))


def draw_card(position: Position, phase: DrawingCard, step: CardDrawn) -> Position:
    deck = position.board.cards
    if step.card not in deck or step.card in position.discards:
        raise IllegalStepError(Rule.NOT_IN_DECK, card=step.card)
    card = deck[step.card]
    dealt = card.items.capped(position.supply)
    discards = position.discards | {step.card}
    position = evolve(
        position,
        supply=position.supply - dealt,
        discards=discards if len(discards) < len(deck) else frozenset(),
    )
    if card.island is None:
        return evolve(position, phase=Placing(phase.floe, step.card, dealt))
    stocked = position.items[card.island] + dealt
    return evolve(position, items=position.items_with((card.island, stocked)))


def place(position: Position, phase: Placing, step: Place) -> Position:
    board = position.board
    cell = board.cell(step.at)
    if not free_sites(position) >> cell & 1:
        if not position.water >> cell & 1:
            raise IllegalStepError(Rule.NOT_WATER, at=step.at)
        if not position.setup_floes:
            raise IllegalStepError(Rule.NOT_A_SOURCE, at=step.at)
        on_source = board.sources >> cell & 1
        rule = Rule.SETUP_ON_SOURCE if on_source else Rule.SETUP_TOUCHING
        raise IllegalStepError(rule, at=step.at)
    setup_floes = max(position.setup_floes - 1, 0)
    return evolve(
        position,
        ice=position.ice.with_floe(board, cell, Floe(phase.floe, step.turned)),
        items=position.items_with((cell, phase.items)),
        setup_floes=setup_floes,
        phase=DrawingFloe() if setup_floes else Acting(),
    )


def floe_draws(position: Position) -> list[FloeDrawn]:
    return [*map(_FLOE, sorted(position.bag))]


def card_draws(position: Position) -> list[CardDrawn]:
    return [_CARD(card) for card in position.board.cards if card not in position.discards]


def placements(position: Position) -> list[Place]:
    names = position.board.names
    return [step for cell in cells_of(free_sites(position)) for step in placements_at(names[cell])]


@cache
def placements_at(name: str) -> tuple[Place, ...]:
    return tuple(Place(name, turned) for turned in range(6))


def free_sources(position: Position) -> Mask:
    return position.board.sources & ~position.ice.mask


def free_sites(position: Position) -> Mask:
    if not position.setup_floes:
        return free_sources(position)
    open_sea = position.water & ~position.board.sources
    return open_sea & ~position.board.around(position.ice.mask) or open_sea
