"""The checks are in `scripts/fuzz.py`: a result or a clean refusal, and never anything else."""

import json

import attrs
import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iceflow_protocol import club, codec
from scripts import fuzz
from tests.support.servers import BO, started_table, wire

WORDS = "station floe card place drift rotate draw recycle move take fish divert end cw rope N SE"
words = st.sampled_from([*WORDS.split(), "A2", "E5", "I2", "J1", "J2", "K1", "A0", "0", "5", "99"])
text = st.text(st.characters(codec=None), max_size=8) | words
scalars = (
    st.none() | st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.integers(-1, 6) | st.floats()
)


def nested(leaves, keys):
    return st.recursive(
        leaves,
        lambda each: st.lists(each, max_size=3) | st.dictionaries(keys, each, max_size=3),
        max_leaves=6,
    )


# Made once: to make a recursive strategy costs far more than to draw from it.
msgpack_values = nested(scalars | st.text() | st.binary(max_size=3), st.text(max_size=3))
json_values = nested(scalars | text, text)
requests = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(kind)}, optional=dict.fromkeys(attrs.fields_dict(shape), msgpack_values)
    )
    for kind, shape in sorted(codec.REQUESTS.items())
).map(msgpack.packb)


@st.composite
def spoiled_records(draw):
    """A good record, with one value anywhere in it replaced."""
    record = place = json.loads(json.dumps(draw(st.sampled_from(fuzz.RECORDS))))
    while True:
        key = draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and draw(st.integers(0, 4))):
            place[key] = draw(json_values)
            return json.dumps(record).encode(draw(st.sampled_from(["utf-8", "utf-16"])))
        place = place[key]


@pytest.mark.slow
@settings(max_examples=500)
@given(st.booleans().flatmap(lambda shaped: requests if shaped else st.binary()))
def test_any_frame_is_read_or_refused(data):
    fuzz.frame(data)


@pytest.mark.slow
@settings(max_examples=1000)
@given(st.integers(0, 255), st.lists(words | st.text(max_size=3), max_size=5))
def test_any_step_is_played_or_refused(position, parts):
    fuzz.step(bytes([position]) + " ".join(parts).encode())


@pytest.mark.slow
@settings(max_examples=1000)
@given(spoiled_records() | st.binary())
def test_any_record_is_replayed_or_refused(data):
    fuzz.record(data)


@pytest.mark.slow
async def test_no_request_with_an_extreme_value_fails_inside_the_server(server):
    extremes = {int: [-(2**63), -1, 2**64 - 1], str: ["", "\0", "x" * 5000]}
    async with wire(server) as raw:
        table = await started_table(raw, clock={"seconds": 600})
        made = await raw.ask("create_event", token=BO, name="x", rounds=2, seats=2)
        usual = {
            "event": made["event"],
            "presence": "in",
            "places": [],
            "table": table,
            "token": BO,
            "new_token": BO,
            "status": "open",
            "to": "A1",
            "codes": [],
        }
        for kind, shape in codec.REQUESTS.items():
            fields = {f.name: f for f in attrs.fields(shape) if f.name != "id"}
            needed = {
                n: usual.get(n, 1 if f.type is int else "x")
                for n, f in fields.items()
                if f.default is attrs.NOTHING
            }
            for name in fields if kind != "hello" else ():
                for value in (*extremes[int], *extremes[str]):
                    hosts = {"token": server.host_token} if issubclass(shape, club.Hosts) else {}
                    answer = await raw.ask(kind, **needed | hosts | {name: value})
                    assert answer.get("code") != "internal", (kind, name, value)
