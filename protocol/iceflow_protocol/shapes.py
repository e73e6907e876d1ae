"""Turns plain data into attrs classes and back, without cattrs' silent coercions."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn

from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import Options
from iceflow_protocol.text import printable, quoted

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]

_NOUNS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    bytes: "binary",
    list: "a list",
    dict: "a map",
}


class ShapeError(IceflowError):
    """The data does not fit the class. The text says where, and what belongs there."""

    path = ""


class UnknownShapeError(ShapeError):
    """The data is well formed, but has a key or a word that this version does not know."""


def structure(data: object, cls: type[T], *, unknown_keys: Literal["refuse", "ignore"]) -> T:
    """Build `cls` from plain data in which every value already has the right type."""
    try:
        return _CONVERTERS[unknown_keys].structure(data, cls)
    except (cattrs.BaseValidationError, ShapeError) as error:
        first = cattrs.transform_error(error, format_exception=_describe)[0]
        problem, _, path = first.rpartition(" @ $")
        kind = UnknownShapeError if _has_unknown(error) else ShapeError
        fault = kind(printable(f"{path.lstrip('.')} {problem}".strip()))
        fault.path = printable(path.lstrip("."))
        raise fault from None


def unstructure(value: object) -> dict[str, Any]:
    """Return an attrs instance as plain data. Fields at their default are left out."""
    data: dict[str, Any] = _CONVERTERS["ignore"].unstructure(value)
    return data


def unstructure_in_full(value: object) -> dict[str, Any]:
    """Return plain data that no later change to a default can give another meaning."""
    data: dict[str, Any] = _IN_FULL.unstructure(value)
    return data


def _describe(error: BaseException, _: type | None) -> str:
    match error:
        case KeyError():
            return "is missing"
        case cattrs.ForbiddenExtraKeysError():
            return f"has the unknown key {quoted(min(map(str, error.extra_fields)))}"
        case _:
            return str(error)


def _has_unknown(error: BaseException) -> bool:
    if isinstance(error, cattrs.BaseValidationError):
        return any(map(_has_unknown, error.exceptions))
    return isinstance(error, cattrs.ForbiddenExtraKeysError | UnknownShapeError)


def _all_options(options: Options) -> dict[str, Any]:
    """A view shows every option that is set, where a `create` leaves out the defaults."""
    data = attrs.asdict(options, recurse=False, filter=lambda _, value: value is not None)
    return data | {"clock": unstructure(options.clock)} if options.clock else data


def _converter(*, forbid_extra_keys: bool) -> cattrs.Converter:
    converter = cattrs.Converter(omit_if_default=True, unstruct_collection_overrides={tuple: list})
    converter.register_unstructure_hook_func(lambda cls: cls is Options, _all_options)
    for scalar in (bool, int, float, str, bytes):
        converter.register_structure_hook(scalar, _only(scalar, lambda value, _: value))
    converter.register_structure_hook_func(_generic(Literal), _one_of)
    converter.register_structure_hook_factory(
        _generic(tuple),
        lambda cls: _only(list, homogenous_tuple_structure_factory(cls, converter)),
    )
    converter.register_structure_hook_factory(
        _generic(dict),
        lambda cls: _only(dict, mapping_structure_factory(cls, converter)),
    )
    converter.register_structure_hook_factory(
        attrs.has,
        lambda cls: _only(
            dict,
            make_dict_structure_fn(cls, converter, _cattrs_forbid_extra_keys=forbid_extra_keys),
        ),
    )
    return converter


def _generic(origin: object) -> Callable[[object], bool]:
    return lambda cls: get_origin(cls) is origin


def _only(kind: type, hook: _Hook) -> _Hook:
    def checked(value: object, cls: object = None) -> Any:
        if type(value) is not kind:
            raise ShapeError(f"must be {_NOUNS[kind]}")
        return hook(value, cls)

    return checked


def _one_of(value: object, literal: object) -> object:
    allowed = get_args(literal)
    if type(value) is not type(allowed[0]):
        raise ShapeError(f"must be {_NOUNS[type(allowed[0])]}")
    if value not in allowed:
        words = " or ".join(map(str, allowed))
        raise UnknownShapeError(f"must be {words}, not {quoted(str(value))}")
    return value


_IN_FULL = cattrs.Converter(unstruct_collection_overrides={tuple: list})
_CONVERTERS = {
    "refuse": _converter(forbid_extra_keys=True),
    "ignore": _converter(forbid_extra_keys=False),
}
