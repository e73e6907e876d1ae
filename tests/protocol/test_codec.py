import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iceflow_protocol import codec, replies, requests

PLAY = {"type": "play", "id": "7", "table": "T", "token": "t", "revision": 3, "step": "end"}
ANY_DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-9, 9)
    | st.floats()
    | st.text(max_size=4)
    | st.binary(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


def nested(levels):
    return [nested(levels - 1)] if levels else 0


def test_a_message_is_a_map_with_its_type():
    play = requests.Play("7", "T", "t", 3, "end")
    assert msgpack.unpackb(codec.encode(play)) == PLAY
    assert codec.decode_request(msgpack.packb(PLAY)) == play


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (PLAY | {"step": None}, "step must be text"),
        (PLAY | {"step": b"end"}, "step must be text"),
        (PLAY | {"revision": 3.9}, "revision must be a whole number"),
        (PLAY | {"revision": True}, "revision must be a whole number"),
        (PLAY | {"stpe": "end"}, 'unknown key "stpe"'),
        (PLAY | {"type": "cheat"}, 'no type "cheat"'),
        (PLAY | {"step": nested(8)}, "8 levels"),
        (PLAY | {"step": [[0] * 100] * 150}, "over 2,000 values"),
        ({"type": "find_tables", "id": "7", "codes": [""] * 1_999}, "over 2,000 values"),
        ({"type": "start", "id": "7", "table": "T"}, "token is missing"),
        ({"type": "create", "id": "7", "token": "t", "seats": 2, "bot": "false"}, "true or false"),
    ],
)
def test_nothing_is_coerced_and_the_refusal_keeps_the_id(message, cause):
    with pytest.raises(codec.FrameError, match=cause) as refusal:
        codec.decode_request(msgpack.packb(message))
    assert refusal.value.request_id == "7"


@pytest.mark.parametrize("more", [nested(7), [0] * 1_998], ids=["levels", "values"])
def test_a_frame_at_its_limits_is_read(more):
    hello = msgpack.packb({"type": "hello", "protocol": 1, "more": more})
    assert codec.decode_request(hello) == requests.Hello(1)


@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        b"",
        b"\xc1",
        b"\x01\x02",
        b"\x81\x01\x02",
        b"\x81\x90\x02",
        b"\x91" * 5000,
        b"\xdd\xff\xff\xff\xff",
    ],
    ids=lambda frame: repr(frame[:6]),
)
def test_a_frame_that_is_no_message_is_refused(frame):
    with pytest.raises(codec.FrameError):
        codec.decode_request(frame)


def test_an_extension_is_refused_by_name():
    with pytest.raises(codec.FrameError, match="extension, of type 5"):
        codec.decode_request(msgpack.packb(PLAY | {"step": msgpack.ExtType(5, b"")}))


@given(
    st.sampled_from(list(codec.REQUESTS)),
    st.dictionaries(st.sampled_from([*PLAY, "seats", "floes"]), ANY_DATA),
)
def test_any_map_is_a_request_or_refused(kind, fields):
    try:
        request = codec.decode_request(msgpack.packb(fields | {"type": kind}))
    except codec.FrameError:
        return
    assert codec.decode_request(codec.encode(request)) == request


def test_a_client_passes_over_what_a_newer_server_adds():
    assert codec.decode_reply(msgpack.packb({"type": "fireworks"})) is None
    assert codec.decode_reply(msgpack.packb({"type": "pong", "time": 1, "at": 3})) == replies.Pong(
        1
    )
