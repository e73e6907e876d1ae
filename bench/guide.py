"""How a player fares who picks among the guide's offers at random: `python -m bench.guide`."""

import statistics
import time
from collections import Counter
from random import Random

import click
from attrs import define, field

from iceflow_protocol.guide import Suggestion
from iceflow_server import boards
from iceflow_server.bots.arena import Match, interval
from iceflow_server.bots.arena.matches import outcome
from iceflow_server.bots.guide import suggestions
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import Position, Step, every_step, parse_step

_SEEDS = 2**32


@define
class RandomPicker:
    """Plays whichever offer chance picks, to its end, and keeps notes on what it was offered."""

    seconds: list[float] = field(factory=list)
    """The CPU time of each set of offers after the setup."""
    at_turns_start: list[tuple[Suggestion, ...]] = field(factory=list)
    _steps: list[str] = field(factory=list)

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        if not self._steps:
            if len(steps := every_step(position)) == 1:
                return steps[0]
            self._steps = [each.step for each in random.choice(self._ask(position, random)).choices]
        return parse_step(self._steps.pop(0))

    def _ask(self, position: Position, random: Random) -> tuple[Suggestion, ...]:
        began = time.process_time()
        offered = suggestions(position, random.randrange(_SEEDS))
        if not position.in_setup:
            self.seconds.append(time.process_time() - began)
            if not (position.turn.floe_done or position.turn.explorer_done):
                self.at_turns_start.append(offered)
        return offered


@click.command(context_settings={"show_default": True})
@click.argument("levels", nargs=-1, required=True, type=click.Choice(list(LEVELS)))
@click.option("--board", default="narrows")
@click.option("--games", type=click.IntRange(1), default=300)
@click.option("--seed", default=1)
@click.option("--quick-start", is_flag=True, help="Deal the setup, as most tables do.")
def main(levels: tuple[str, ...], board: str, games: int, seed: int, quick_start: bool) -> None:
    """Play against one to three LEVELS, on one core, with the seats rotated."""
    picker = RandomPicker()
    bots = picker, *(LEVELS[level] for level in levels)
    match = Match(bots, seed, board=boards.load(board), quick_start=quick_start)
    played = [outcome(match, number) for number in range(games)]
    won, drawn = (sum(each.winner == who for each in played) for who in (0, None))
    low, high = interval(won, games)
    click.echo(
        f"Won {won} of {games}: {won / games:.1%} ({low:.1%} to {high:.1%}). Drawn: {drawn}."
    )
    click.echo(f"Median rounds: {statistics.median(each.rounds for each in played):g}.")
    seconds, turns = sorted(picker.seconds), picker.at_turns_start
    click.echo(
        f"CPU seconds for a set of offers: median {statistics.median(seconds):.3f}, "
        f"99th percentile {seconds[len(seconds) * 99 // 100]:.3f}, most {seconds[-1]:.3f}."
    )
    click.echo(f"Sets of offers in a turn: {len(seconds) / len(turns):.2f}.")
    _shares(
        "Turns that begin with so many offers", Counter(str(len(each)) for each in turns), turns
    )
    ideas = Counter(offer.idea.kind for each in turns for offer in each)
    _shares("Turns that begin with an idea on offer", ideas, turns)


def _shares(title: str, counts: Counter[str], turns: list[tuple[Suggestion, ...]]) -> None:
    shares = (f"{name} {count / len(turns):.0%}" for name, count in counts.most_common())
    click.echo(f"{title}: {', '.join(shares)}.")


if __name__ == "__main__":
    main()
