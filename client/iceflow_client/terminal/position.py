"""A position and its choices as lines of text, for those who cannot see a board."""

from collections.abc import Iterator

from iceflow_client.terminal.commands import Action, question_before
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import SIDES, Words
from iceflow_protocol.view import BoardView, Choice, GameView, View


def players(visit: Visit, game: GameView | None) -> Iterator[str]:
    connection, t = visit.connection, visit.words
    view = connection.view
    for number, seat in enumerate(view.seats):
        if not seat.name:
            yield t("seating.empty")
            continue
        parts = [t.standing(view, connection.seats, number), *t.aids(seat)]
        if game:
            parts.append(t("plain.explorers", places=t.listed(game.explorers[number])))
            parts.append(
                t("plain.carries", items=t.counts(game.rucksacks[number]) or t("plain.none"))
            )
        if game and not seat.level and (left := connection.seconds_left(number)) is not None:
            parts.append(t("plain.clock", minutes=int(left // 60), seconds=int(left % 60)))
        yield f"{t.name(seat)}: {t.clauses(parts)}".removesuffix(": ")


def board(visit: Visit, game: GameView) -> Iterator[str]:
    """Yield each hex that is more than open water or bare land, and then the stock."""
    connection, t = visit.connection, visit.words
    yield from hexes(t, connection.board, connection.view, game)
    cards = len(connection.board.cards) - len(game.discards)
    yield t(
        "plain.stock", bag=game.bag, cards=cards, items=t.counts(game.supply) or t("plain.none")
    )


def hexes(t: Words, board: BoardView, view: View, game: GameView) -> Iterator[str]:
    occupied = {name for team in game.explorers for name in team}
    for name, place in board.hexes.items():
        if name in (*game.floes, *game.items, *occupied) or place.kind in ("camp", "island"):
            yield t.hex(board, view, game, name)


def in_hand(visit: Visit, game: GameView) -> Iterator[str]:
    t, floes = visit.words, visit.connection.board
    if game.decision and (drawn := game.decision.drawn):
        items = t.counts(drawn.items) or t("plain.none")
        yield t("action.in_hand", floe=t.floe(floes, drawn.id, 0), items=items)
        yield t("plain.turning")
        yield t.clauses(f"{n}: {t.floe(floes, drawn.id, n)}" for n in range(len(SIDES)))


def choices(visit: Visit) -> list[Action]:
    """Return the choices, the explorers' first, with one way to hold a floe for each hex."""
    worth_a_line = [c for c in visit.connection.choices if c.kind != "place" or not c.turned]
    worth_a_line.sort(key=lambda choice: choice.kind in ("drift", "rotate", "recycle"))
    return [
        Action(in_full(visit.words, c), c.step, question_before(visit, c)) for c in worth_a_line
    ]


def in_full(t: Words, choice: Choice) -> str:
    origin = f"{choice.at}: " if choice.at and choice.kind != "take" else ""
    parts = [
        t.action(choice),
        t("plain.costs", items=t.counts(choice.cost)) if choice.cost else "",
        t("plain.gains", items=t.counts(choice.gain)) if choice.gain else "",
    ]
    return f"{origin}{t.clauses(parts)} ({choice.step}) {t.caveats(choice)}".strip()
