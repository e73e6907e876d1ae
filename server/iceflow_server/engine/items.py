"""Ropes, fish and bears, counted together wherever they lie."""

from functools import lru_cache
from typing import Literal

from attrs import frozen

Item = Literal["rope", "fish"]


@frozen
class Items:
    rope: int = 0
    fish: int = 0
    bear: int = 0

    def __add__(self, other: "Items") -> "Items":
        return items_of(self.rope + other.rope, self.fish + other.fish, self.bear + other.bear)

    def __sub__(self, other: "Items") -> "Items":
        return items_of(self.rope - other.rope, self.fish - other.fish, self.bear - other.bear)

    def capped(self, most: "Items") -> "Items":
        return Items(
            min(self.rope, most.rope), min(self.fish, most.fish), min(self.bear, most.bear)
        )

    def counts(self) -> dict[str, int]:
        """Return the counts by name, leaving out those of zero."""
        counts = {}
        if self.rope:
            counts["rope"] = self.rope
        if self.fish:
            counts["fish"] = self.fish
        if self.bear:
            counts["bear"] = self.bear
        return counts

    @property
    def total(self) -> int:
        return self.rope + self.fish + self.bear


# Finding one takes a fifth as long as making it, and a search does little else.
items_of = lru_cache(maxsize=1024)(Items)

NOTHING = Items()
ROPE = Items(rope=1)
FISH = Items(fish=1)
BEAR = Items(bear=1)
ONE: dict[Item, Items] = {"rope": ROPE, "fish": FISH}
