"""Measures the boards that "Surprise me" makes: `python -m scripts.surprises --first 5000`."""

from collections import Counter

import click

from iceflow_server import boards
from iceflow_server.bots.arena import median_rounds, pace_of, trial_game


@click.command()
@click.option("--first", type=int, required=True, help="The first seed.")
@click.option("--boards", "count", type=click.IntRange(1), default=100, show_default=True)
@click.option("--games", type=click.IntRange(1), default=5, show_default=True, help="On each.")
@click.option("--character", type=click.Choice(list(boards.CHARACTERS)), help="If not any.")
def main(first: int, count: int, games: int, character: str | None) -> None:
    """Check the board of each seed, and have two normal bots play on it."""
    paces: Counter[str] = Counter()
    for seed in range(first, first + count):
        try:
            board = boards.checked(boards.invent(seed, boards.CHARACTERS.get(character or "")))
        except boards.BoardError as error:
            paces["faulty"] += 1
            click.echo(f"{seed} is faulty: {error}")
            continue
        played = [trial_game(board, number) for number in range(games)]
        paces[pace := pace_of(played)] += 1
        size = f"{board.grid.columns}x{board.grid.rows}"
        rounds = " ".join(f"{each.rounds}{'*' * (each.ending != 'won')}" for each in played)
        click.echo(f"{seed} {board.name:18} {size:5} {pace:5} {median_rounds(played):3} ({rounds})")
    counts = ", ".join(f"{number} {pace}" for pace, number in paces.most_common())
    click.echo(f"{count - paces['faulty']} of {count} pass the check: {counts}. A * is a draw.")


if __name__ == "__main__":
    main()
