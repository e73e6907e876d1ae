"""Writes the page's types of the wire from the protocol's classes: `python -m scripts.wire`."""

from collections.abc import Container
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import attrs

from iceflow_client import WEB_FOLDER
from iceflow_protocol import club, codec, events, replies, view

FILE = Path(WEB_FOLDER, "src", "net", "wire.d.ts")
_SCALARS = {bool: "boolean", int: "number", float: "number", str: "string", bytes: "Uint8Array"}
# What the page calls a class, where two have one name.
_NAMES = {view.BoardView: "Board", view.GameView: "Game", view.SeatView: "Seat"} | {
    replies.Board: "Offered"
}
# A snapshot has its view as plain data, since diffs apply to that.
_PLAIN = {"view": view.View, "event_view": events.EventView}

# The page's link numbers a request, and its client adds who asks and where.
_FILLED_IN = {"token", "table", "event"}


def declarations() -> str:
    shapes: dict[type, str] = {}
    for reply in codec.REPLIES.values():
        _declare(reply, shapes)
    asked = "\n| ".join(_request(tag, cls, shapes) for tag, cls in codec.REQUESTS.items())
    unions = {
        "Status": view.Status,
        "TableKind": club.TableKind,
        "Answer": replies.Answer,
        "Reply": replies.Reply,
    }
    return "\n".join(
        [
            "// Made by `python -m scripts.wire` from the protocol's classes. Do not edit.\n",
            "export type Counts = Record<string, number>;",
            *(f"export type {name} = {_type(union, shapes)};" for name, union in unions.items()),
            f"export type Request = {asked};",
            "export type Fields<T> = Partial<Extract<Request, { type: T }>>;",
            *shapes.values(),
        ]
    )


def _request(tag: str, cls: type, shapes: dict[type, str]) -> str:
    fields = (_field(each, shapes, _FILLED_IN) for each in attrs.fields(cls) if each.name != "id")
    return f'{{ type: "{tag}"; {" ".join(fields)} }}'


def _declare(cls: type, shapes: dict[type, str]) -> str:
    name = _NAMES.get(cls, cls.__name__)
    if cls not in shapes:
        tags = [f'  type: "{tag}";' for tag, reply in codec.REPLIES.items() if reply is cls]
        fields = [f"  {_field(each, shapes)}" for each in attrs.fields(cls)]
        shapes[cls] = "\n".join([f"export interface {name} {{", *tags, *fields, "}\n"])
    return name


def _field(field: Any, shapes: dict[type, str], optional: Container[str] = ()) -> str:
    mark = "" if field.default is attrs.NOTHING and field.name not in optional else "?"
    return f"{field.name}{mark}: {_type(_PLAIN.get(field.name, field.type), shapes)};"


def _type(annotation: Any, shapes: dict[type, str]) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " | ".join(_type(each, shapes) for each in arguments if each is not NoneType)
    if origin is Literal and isinstance(arguments[0], int):
        return "number"
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in arguments)
    if origin is tuple:
        return f"{_type(arguments[0], shapes)}[]"
    if origin is dict:
        return f"Record<string, {_type(arguments[1], shapes)}>"
    if attrs.has(annotation):
        return _declare(annotation, shapes)
    return "any" if annotation is Any else _SCALARS[annotation]


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
