"""What a client may send. On the wire a message's `type` is its class's name in snake case."""

from attrs import frozen

from iceflow_protocol.view import Floes, Status


@frozen
class Hello:
    protocol: int


@frozen
class Ping:
    pass


@frozen
class Watch:
    """Follow one table, in place of any other; with a token, as whoever holds it."""

    id: str
    table: str
    token: str | None = None


@frozen
class Unwatch:
    id: str


@frozen
class ListTables:
    id: str
    status: Status
    before: int | None = None


@frozen
class ListSteps:
    id: str
    table: str
    after: int = 0


@frozen
class Create:
    """Make a table, which `token` then owns. With a `name`, it also takes the first seat."""

    id: str
    token: str
    seats: int
    name: str | None = None
    bot: bool = False
    floes: Floes = "free"
    quick_start: bool = False
    start_when_full: bool = False


@frozen
class Join:
    id: str
    table: str
    token: str
    name: str
    seat: int | None = None
    bot: bool = False


@frozen
class AddBot:
    id: str
    table: str
    token: str
    level: str = "normal"
    seat: int | None = None


@frozen
class Vacate:
    id: str
    table: str
    token: str
    seat: int


@frozen
class Start:
    id: str
    table: str
    token: str


@frozen
class Play:
    id: str
    table: str
    token: str
    revision: int
    step: str


TableIntent = Join | AddBot | Vacate | Start | Play
Intent = Create | TableIntent
Question = Watch | Unwatch | ListTables | ListSteps | Intent
"""A request with an `id`, which gets exactly one answer with the same `id`."""
Request = Hello | Ping | Question
