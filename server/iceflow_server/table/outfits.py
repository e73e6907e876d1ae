"""Who wears what, when no two seats may share a colour or a figure."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar, get_args

from iceflow_protocol.seats import Colour, Figure, Outfit

T = TypeVar("T")
COLOURS: tuple[Colour, ...] = get_args(Colour)
FIGURES: tuple[Figure, ...] = get_args(Figure)


@lru_cache(maxsize=256)
def shared_out(
    wishes: tuple[Outfit | None, ...], usual: tuple[int, ...], people: tuple[bool, ...]
) -> tuple[Outfit, ...]:
    """Give each seat its wish if it can be had, or else its `usual` number, or else any other.

    People come before bots and empty seats, and then the order is that of `usual`, which stays
    with a player when the seats turn.
    """
    order = sorted(range(len(usual)), key=lambda seat: (not people[seat], usual[seat]))
    colours = _distinct(COLOURS, [each.colour if each else None for each in wishes], usual, order)
    figures = _distinct(FIGURES, [each.figure if each else None for each in wishes], usual, order)
    return tuple(map(Outfit, colours, figures))


def _distinct(
    stock: Sequence[T], wishes: Sequence[T | None], usual: Sequence[int], order: Sequence[int]
) -> list[T]:
    given: dict[int, T] = {}
    rounds = (wishes, [stock[each] for each in usual], *([each] * len(order) for each in stock))
    for wanted in rounds:
        for seat in order:
            if (each := wanted[seat]) is not None and each not in given.values():
                given.setdefault(seat, each)
    return [given[seat] for seat in range(len(order))]
