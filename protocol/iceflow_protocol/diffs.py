"""Diffs between views, as JSON Merge Patches (RFC 7386): maps merge and nil removes."""

from typing import Any

Data = dict[str, Any]


def diff(old: Data, new: Data) -> Data:
    """Return the smallest patch that turns `old` into `new`. No map in them may hold a `None`."""
    changes: Data = {key: None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        if value is not before and value != before:
            both_maps = isinstance(value, dict) and isinstance(before, dict)
            changes[key] = diff(old[key], value) if both_maps else value
    return changes


def patch(old: Data, changes: Data) -> Data:
    """Return `old` with `changes` applied. `old` is untouched, and shares what did not change."""
    new = dict(old)
    for key, value in changes.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict):
            before = old.get(key)
            new[key] = patch(before if isinstance(before, dict) else {}, value)
        else:
            new[key] = value
    return new
