"""A bot that looks two steps ahead: `iceflow arena examples/lookahead.py:LookAhead easy`."""

import heapq
from random import Random

from iceflow import api

FOLLOWED_UP = 8
HEX, WATER, OPEN_SEA, JAGGED, BEAR, HOME = 0.3, 2.5, 2.0, 2.0, 2.0, 3.0
UNDERFOOT, NEW_FLOE = 0.8, 0.5
ROPES, FISH = (0, 2.6, 4.2, 5.2), (0, 2.2, 3.8, 4.8)


class LookAhead:
    def choose(self, position: api.Position, random: Random) -> api.Step:
        steps = api.legal_steps(position)
        if position.in_setup:
            return random.choice(steps)
        judge = Judge(position)
        # A little noise keeps it from turning one floe back and forth for ever.
        first = {step: judge.score(api.play(position, step)) + random.random() for step in steps}
        best = sorted(steps, key=first.__getitem__)[-FOLLOWED_UP:]
        return max(best, key=lambda step: judge.ahead(api.play(position, step)) + first[step] / 10)


class Judge:
    def __init__(self, position: api.Position) -> None:
        self.seat = position.seat
        self.camps = {at for at, kind in api.hexes(position).items() if kind == "camp"}
        self.free = self.camps - set(api.explorers(position, self.seat))
        self.charts: dict[object, dict[str, float]] = {}

    def ahead(self, position: api.Position) -> float:
        """Score the best second step, if the decision is still ours."""
        if position.to_act != self.seat:
            return self.score(position)
        return max(self.score(api.play(position, step)) for step in api.legal_steps(position))

    def score(self, position: api.Position) -> float:
        if position.winner is not None:
            return 1000 if position.winner == self.seat else -1000
        if (ice := tuple(api.floes(position).items())) not in self.charts:
            self.charts[ice] = self.chart(position)
        out = [at for at in api.explorers(position, self.seat) if at not in self.camps]
        rucksack = position.rucksacks[self.seat]
        carried = ROPES[rucksack.rope] + FISH[rucksack.fish]
        lying = api.items(position)
        underfoot = sum(min(lying[at].rope + lying[at].fish, 2) for at in set(out) & set(lying))
        new_ice = NEW_FLOE * (position.to_act == api.CHANCE)
        return (
            carried
            + UNDERFOOT * underfoot
            + new_ice
            - sum(HOME + self.charts[ice].get(at, 100) for at in out)
        )

    def chart(self, position: api.Position) -> dict[str, float]:
        """Find how far each hex is from a free camp, by Dijkstra's algorithm."""
        kinds, jagged = api.hexes(position), api.floes(position)
        bears = {at for at, lying in api.items(position).items() if lying.bear}
        far: dict[str, float] = {}
        queue = [(0.0, camp) for camp in sorted(self.free)]
        while queue:
            cost, at = heapq.heappop(queue)
            if at in far:
                continue
            far[at] = cost
            for side, there, facing in api.neighbours(position, at):
                if there not in far and kinds[there] not in ("cliff", "camp"):
                    ropes = (side in jagged.get(at, ())) + (facing in jagged.get(there, ()))
                    price = HEX + JAGGED * ropes + BEAR * (there in bears)
                    if kinds[there] == "water":
                        price += WATER + OPEN_SEA * (kinds[at] == "water")
                    heapq.heappush(queue, (cost + price, there))
        return far
