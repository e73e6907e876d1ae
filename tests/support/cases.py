"""The conformance cases: a record, what it replays to, and steps that must then be refused."""

import json
from pathlib import Path

from iceflow_server.records import read_record, replay

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def case(name):
    return next(each for each in CASES if each["name"] == name)


def replayed(record):
    return replay(read_record(json.dumps(record).encode()))
