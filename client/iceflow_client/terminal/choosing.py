"""A table's options as a terminal asks them. It asks whatever the server offers."""

from typing import Any

from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import requests
from iceflow_protocol.options import Options
from iceflow_protocol.shapes import structure, unstructure
from iceflow_protocol.text import as_seen


def on_offer(visit: Visit) -> dict[str, tuple[Any, ...]]:
    """Return the values of each option as plain data, the usual one first."""
    offers = visit.connection.server.offers
    return {each.name: each.values for each in offers if hasattr(Options, each.name)}


def usual_options(visit: Visit) -> dict[str, Any]:
    """Return the host's usual options and this maker's last length, as arguments for `create`."""
    plain = {name: values[0] for name, values in on_offer(visit).items()}
    if (board := visit.saved.last_board) in on_offer(visit)["board"]:
        plain["board"] = board
    options = structure(plain, Options, unknown_keys="refuse")
    return {name: getattr(options, name) for name in plain}


async def change(visit: Visit, wish: dict[str, Any]) -> None:
    """Change the table's options, and remember its maker's choice of a full game or a short one."""
    connection = visit.connection
    lengths = [each.board for each in connection.view.lengths]
    await connection.act(requests.SetOptions, wish)
    if "board" in wish and connection.owner:
        visit.saved.keep_board(wish["board"] if wish["board"] in lengths else "")


def in_force(visit: Visit, name: str) -> Any:
    return unstructure(visit.connection.view.options).get(name)


def in_words(t: Words, name: str, value: object) -> str:
    if isinstance(value, dict):
        return as_typed(value)
    return (
        t.word("board.name", str(value))
        if name == "board"
        else t.word(f"new.{name}", as_typed(value))
    )


def as_typed(value: object) -> str:
    """A clock is told by its minutes."""
    return f"{value['seconds'] / 60:g}" if isinstance(value, dict) else as_seen(str(value))


def listed(visit: Visit) -> str:
    """Return each option as it stands, with the command that changes it."""
    t = visit.words
    return "\n".join(
        f"{t.word('new', name)}: {in_words(t, name, in_force(visit, name))}"
        f"  (set {name} {' | '.join(map(as_typed, values))})"
        for name, values in on_offer(visit).items()
    )


def wish_in(visit: Visit, text: str) -> dict[str, Any] | None:
    """Read an option's name and one of its values, as in "clock 10"."""
    name, _, typed = as_seen(text).partition(" ")
    values = on_offer(visit).get(name, ())
    return next(({name: value} for value in values if as_typed(value) == typed), None)
