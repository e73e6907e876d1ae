"""`attrs.evolve` in half the time, for the values that every step makes anew.

It serves classes whose fields are all public and positional.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from attrs import fields

if TYPE_CHECKING:
    # mypy checks the names and the types of the changes only for attrs' own.
    from attrs import evolve as evolve
else:

    def evolve(value, /, **changes):
        values_of, places = _layout(type(value))
        values = [*values_of(value)]
        for name in changes:
            values[places[name]] = changes[name]
        return type(value)(*values)


@cache
def _layout(cls: Any) -> tuple[Callable[[object], tuple[object, ...]], dict[str, int]]:
    names = [each.name for each in fields(cls)]
    return attrgetter(*names), {name: place for place, name in enumerate(names)}
