"""How fast the engine is, on the conformance cases: `python -m bench.engine`."""

import json
import statistics
import timeit
from functools import partial
from pathlib import Path

from iceflow_server.engine import reach
from iceflow_server.records import Record, read_record, replay

_CASES = Path(__file__).parents[1] / "tests" / "cases"
_REPEATS = 5


def main() -> None:
    games = _records("games.jsonl")
    seconds = min(
        timeit.repeat(lambda: [replay(game) for game in games], number=1, repeat=_REPEATS)
    )
    steps = sum(len(game.steps) for game in games)
    print(f"parse and play: {steps / seconds:,.0f} steps a second, over {steps:,} steps")

    positions = [each for each in map(replay, _records("positions.jsonl")) if reach(each)]
    times = [
        min(timeit.repeat(partial(reach, each), number=1, repeat=_REPEATS)) for each in positions
    ]
    print(
        f"reach with paths: median {statistics.median(times) * 1000:.2f} ms, "
        f"worst {max(times) * 1000:.2f} ms, over {len(times)} positions"
    )


def _records(name: str) -> list[Record]:
    lines = (_CASES / name).read_bytes().splitlines()
    return [read_record(json.dumps(json.loads(line)["record"]).encode()) for line in lines]


if __name__ == "__main__":
    main()
