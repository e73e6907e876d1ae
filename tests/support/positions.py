"""Small positions, written in a line."""

from iceflow_server.engine import parse_step, play
from tests.support.cases import replayed


def record(
    floes="",
    explorers="J1 J1 J2 / J7 J8 J8",
    rucksack=(1, 1),
    option="free",
    rules=2,
    board="bering",
    **position,
):
    """`floes` reads "D4:2 D5:7:3" (hex, floe, turned); `explorers` has a slash between seats.

    These positions are drawn on the map and floes of `bering`, so they name it.
    """
    teams = [team.split() for team in explorers.split("/")]
    placed = (f"{each}:0".split(":") for each in floes.split())
    rope, fish = rucksack
    return {
        "format": "iceflow-record/1",
        "players": ["Ada", "Bo", "Cy", "Di"][: len(teams)],
        "rules": rules,
        "board": board,
        "options": {"floes": option},
        "position": {
            "turn": 0,
            "floes": {at: {"id": int(id), "turned": int(turned)} for at, id, turned, *_ in placed},
            "explorers": teams,
            "rucksacks": [{"rope": rope, "fish": fish}] * len(teams),
            **position,
        },
        "steps": [],
    }


def position(*args, **keys):
    return replayed(record(*args, **keys))


def after(position, steps):
    for text in filter(None, steps.split(",")):
        position = play(position, parse_step(text))
    return position
