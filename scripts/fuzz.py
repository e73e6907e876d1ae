"""What our parsers must survive. The tests feed these with Hypothesis; for atheris:

pip install atheris && python -m scripts.fuzz frame|step|record -max_total_time=60
"""

import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from iceflow_protocol import codec, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.text import printable
from iceflow_server import engine, records

_CASES = Path(__file__).parents[1] / "tests" / "cases" / "scenarios.jsonl"
RECORDS = [json.loads(line)["record"] for line in _CASES.read_bytes().splitlines()]
_POSITIONS = [records.replay(records.read_record(json.dumps(each).encode())) for each in RECORDS]


def frame(data: bytes) -> None:
    try:
        request = codec.decode_request(data)
    except codec.FrameError as error:
        _need_harmless(error)
        codec.encode(replies.Refused.because(error, error.request_id))
    else:
        assert codec.encode(codec.decode_request(again := codec.encode(request))) == again


def step(data: bytes) -> None:
    """The first byte picks a position to play the rest in."""
    try:
        parsed = engine.parse_step(data[1:].decode(errors="replace"))
        assert engine.parse_step(str(parsed)) == parsed
        engine.play(_POSITIONS[data[0] % len(_POSITIONS)], parsed)
    except RefusalError as error:
        _need_harmless(error)


def record(data: bytes) -> None:
    try:
        read = records.read_record(data)
        position = records.replay(read)
    except records.RecordError as error:
        _need_harmless(error)
    else:
        records.summary(read, position).encode()
        json.dumps(records.report(position))
        assert records.replay(records.read_record(records.write_record(read))) == position


def _need_harmless(error: Exception) -> None:
    assert printable(str(error)) == str(error)


def _main(name: str, *flags: str) -> None:
    frames = (
        requests.Hello(1),
        requests.Play("1", "T", "t" * 16, 0, "draw"),
        requests.Create("1", "t", 2),
    )
    targets: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
        "frame": (frame, [codec.encode(each) for each in frames]),
        "step": (step, [f"0{text}".encode() for each in RECORDS for text in each["steps"]]),
        "record": (record, [json.dumps(each).encode() for each in RECORDS]),
    }
    target, samples = targets[name]
    atheris = importlib.import_module("atheris")
    atheris.instrument_all()
    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([name, corpus, "-timeout=5", "-rss_limit_mb=1000", *flags], target)
        atheris.Fuzz()


if __name__ == "__main__":
    _main(*sys.argv[1:])
