"""One message to one binary frame of msgpack, and back."""

import re
from itertools import chain
from typing import Any, NoReturn, get_args

import msgpack

from iceflow_protocol import RELEASE, limits, series_of
from iceflow_protocol.errors import Reason, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Refused, Reply
from iceflow_protocol.requests import Hello, Request
from iceflow_protocol.shapes import ShapeError, structure, unstructure
from iceflow_protocol.text import quoted


def _by_type(union: object) -> dict[str, Any]:
    return {re.sub(r"\B([A-Z])", r"_\1", cls.__name__).lower(): cls for cls in get_args(union)}


REQUESTS: dict[str, type[Request]] = _by_type(Request)
REPLIES: dict[str, type[Reply]] = _by_type(Reply)
_TYPES = {cls: name for name, cls in _by_type(Request | Reply).items()}
_NESTING = frozenset((dict, list))


class FrameError(RefusalError):
    """A frame holds no message. `request_id` is its `id`, where that much could be read."""

    request_id: str | None = None


def encode(message: Request | Reply) -> bytes:
    return msgpack.packb({"type": _TYPES[type(message)], **unstructure(message)})


def encode_plain(cls: type[Reply], **fields: object) -> bytes:
    """Encode a message from fields that are plain data already, with their defaults left out."""
    return msgpack.packb({"type": _TYPES[cls], **fields})


def decode_request(frame: bytes | str) -> Request:
    """Read a client's frame. A key that is not known is refused, since it may be a typo."""
    kind, fields = _unpack(frame)
    request_id = fields.get("id")
    if not (isinstance(request_id, str) and 0 < len(request_id) <= limits.ID_CHARACTERS):
        request_id = None

    def refusal(reason: Reason, **details: str | int) -> FrameError:
        error = FrameError(reason, **details)
        error.request_id = request_id
        return error

    depth, values = _measure(fields)
    if depth > limits.FRAME_DEPTH:
        raise refusal(Refusal.TOO_DEEP, limit=limits.FRAME_DEPTH)
    if values > limits.FRAME_VALUES:
        raise refusal(Refusal.MALFORMED, problem=f"it has over {limits.FRAME_VALUES:,} values")
    if kind not in REQUESTS:
        raise refusal(Refusal.MALFORMED, problem=f"there is no type {quoted(kind)}")
    if "id" in fields and request_id is None:
        problem = f"id must be text of 1 to {limits.ID_CHARACTERS} characters"
        raise refusal(Refusal.MALFORMED, problem=problem)
    cls = REQUESTS[kind]
    try:
        # A newer client's hello may say more, and must still be told which side to update.
        return structure(fields, cls, unknown_keys="ignore" if cls is Hello else "refuse")
    except ShapeError as error:
        raise refusal(Refusal.MALFORMED, problem=f"in {kind}, {error}") from None


def decode_reply(frame: bytes | str) -> Reply | None:
    """Read a server's frame. Types and keys that a newer server has added are passed over.

    An older server would take a request to mean something else, so its welcome is a refusal.
    """
    kind, fields = _unpack(frame)
    if kind not in REPLIES:
        return None
    if kind == "welcome":
        release = str(fields.get("release", "0.1"))
        if series_of(release) < series_of(RELEASE):
            too_old = RefusalError(Refusal.SERVER_TOO_OLD, server=release, client=RELEASE)
            return Refused.because(too_old)
    return structure(fields, REPLIES[kind], unknown_keys="ignore")


def _unpack(frame: bytes | str) -> tuple[str, dict[str, Any]]:
    if isinstance(frame, str):
        raise FrameError(Refusal.MALFORMED, problem="send msgpack in a binary frame, not text")
    try:
        fields = msgpack.unpackb(frame, ext_hook=_refuse_extension)
    except msgpack.StackError:
        raise FrameError(Refusal.TOO_DEEP, limit=limits.FRAME_DEPTH) from None
    except (ValueError, msgpack.UnpackException):
        problem = "it is not one msgpack value with text for keys"
        raise FrameError(Refusal.MALFORMED, problem=problem) from None
    if not isinstance(fields, dict) or not isinstance(kind := fields.pop("type", None), str):
        raise FrameError(Refusal.MALFORMED, problem="it must be a map with a type")
    return kind, fields


def _refuse_extension(code: int, _: bytes) -> NoReturn:
    raise FrameError(Refusal.MALFORMED, problem=f"it has a msgpack extension, of type {code}")


def _measure(fields: dict[str, Any]) -> tuple[int, int]:
    """Count levels and values, but only until one is past its limit: rubbish must cost little."""
    if _NESTING.isdisjoint(map(type, fields.values())):
        return 1, len(fields)
    depth = values = 0
    level: list[Any] = [fields]
    while level:
        depth, values = depth + 1, values + sum(map(len, level))
        if depth > limits.FRAME_DEPTH or values > limits.FRAME_VALUES:
            break
        inner = chain.from_iterable(each.values() if type(each) is dict else each for each in level)
        level = [each for each in inner if type(each) in _NESTING]
    return depth, values
