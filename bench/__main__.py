"""`python -m bench`: Ice Flow beside a bare relay and its peers. See `docs/performance.md`."""

import gc
import json
import resource
import statistics
from pathlib import Path
from typing import Any

import click
import msgpack

from bench import engine, games, report, trials
from bench.contenders import DURABLE, FLOOR, NAMES, OTHER, OURS, PEERS, RELAY, add_other
from iceflow_protocol.shapes import unstructure
from iceflow_server import boards
from iceflow_server.table import board_view

_SPECTATORS, _IDLE, _TABLES = 1000, 5000, 500
_QUICK_MOVES = 115


@click.command()
@click.option("--quick", is_flag=True, help="Only the four ratios to the floor.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--chart", type=click.Path(dir_okay=False, path_type=Path), help="Draw an SVG here.")
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Measure another checkout's server, in place of the peers.",
)
def main(quick: bool, as_json: bool, chart: Path | None, beside: Path | None) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    names: tuple[str, ...] = (OURS, FLOOR)
    if not quick:
        names += RELAY, DURABLE
    if beside:
        add_other(beside)
        names += (OTHER,)
    elif not quick and (PEERS / "node_modules").exists():
        names = NAMES
    elif not quick:
        click.echo("Leaving out the peers. With Node.js 22: npm ci --prefix bench/peers", err=True)
    recorded = games.by_bots(_QUICK_MOVES, 2) if quick else games.by_bots(trials.HALL_MOVES, 20)
    # A pause in the generator would be charged to whichever server it fell on.
    gc.disable()

    entries = {name: (name, _SPECTATORS) for name in names}
    if not quick:
        entries[report.FEWER] = OURS, _SPECTATORS // 10
    fan_out = trials.fan_out(entries, recorded, moves=100, runs=1 if quick else 3)
    # The quick run has a fifth of the connections and of the tables, with as many steps a second.
    idle, tables, seconds = (_IDLE // 5, _TABLES // 5, 1) if quick else (_IDLE, _TABLES, 5)
    memory = {name: trials.memory(name, recorded, idle) for name in names}
    hall = trials.halls(names, recorded, tables, _TABLES, seconds, saturate=not quick)
    results: dict[str, Any] = {
        "fanout_vs_floor": fan_out[OURS]["cpu"] / fan_out[FLOOR]["cpu"],
        "latency_vs_floor": fan_out[OURS]["p90"] / fan_out[FLOOR]["p90"],
        "memory_vs_floor": memory[OURS] / memory[FLOOR],
        "tables_vs_floor": hall[OURS]["cpu"] / hall[FLOOR]["cpu"],
        "fan_out": fan_out,
        "memory": memory,
        "hall": hall,
    }
    if not quick:
        snapshot = {"board": unstructure(board_view(boards.load())), "view": recorded[0].view}
        results |= {
            "smaller_hall": trials.halls(
                [OURS], recorded, _TABLES // 10, _TABLES // 10, 5, saturate=False
            )[OURS],
            "game_length": trials.game_length(OURS, games.endless(2000)),
            "snapshot_bytes": len(msgpack.packb(snapshot)),
            "view_bytes": len(msgpack.packb(recorded[0].view)),
            "commit_ms": engine.commit(PEERS.parents[1]),
            "engine": engine.engine(),
            "start_up_ms": statistics.median(engine.start_up() for _ in range(5)),
        }
    if chart:
        chart.write_text(report.chart(results))
    click.echo(json.dumps(results) if as_json else report.tables(results))


if __name__ == "__main__":
    main()
