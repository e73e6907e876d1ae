"""What outlasts a game: players, their history and ratings, and the host's say over all of it.

Here a `token` is the secret of one of a player's devices, or for the host's requests the host's.
"""

from typing import Any, Literal

from attrs import frozen

from iceflow_protocol.errors import Reason
from iceflow_protocol.options import Offer
from iceflow_protocol.view import Result

TableKind = Literal["import", "abandoned", "bots", "people"]
JobKind = Literal["rename", "merge", "erase", "ban", "delete", "rerate"]
JobStage = Literal["tables", "ratings", "file"]


class ClubRefusal(Reason):
    BARRED = "The host has barred this device from this server."
    BARRED_NAME = "The host has barred that name. Pick another."
    BAD_LABEL = "A device's label has 1 to {limit} characters, none of them a control character."
    PIN_NEEDED = "That needs {name}'s PIN. If it is forgotten, the host can remove it."
    TOO_MANY_DEVICES = "{name} has {limit} devices already. Sign in with the name and the PIN."
    NO_SUCH_DEVICE = "That device is not yours, or has been removed already."
    PLAYS_HERE = (
        "You play in that game, so wait for its end, or ask an organiser or host who does not."
    )


@frozen
class Player:
    """A person, or else the `level` of the server's bots. `games` counts the rated ones."""

    number: int
    name: str
    rating: int
    games: int
    provisional: bool
    level: str | None = None
    has_pin: bool = False
    banned: bool = False


@frozen
class Sitter:
    """`player` is a player's number, and `rating` theirs after the game, if it counted."""

    name: str
    colour: int
    player: int | None = None
    level: str | None = None
    place: int | None = None
    rating: int | None = None
    figure: int | None = None


@frozen
class Entry:
    """A table in the history or in the host's list. `time` is its end, or else its last change."""

    number: int
    code: str
    time: str
    board: str
    kind: str
    seats: tuple[Sitter, ...]
    result: Result | None = None
    event: str | None = None
    event_name: str | None = None


@frozen
class Rivalry:
    """How often a player was placed above, below and beside another."""

    rival: Player
    ahead: int
    behind: int
    tied: int


@frozen
class Rated:
    time: str
    rating: int


@frozen
class Visitor:
    """The connections that are alike in address, player and table."""

    address: str
    connections: int
    name: str | None = None
    table: str | None = None


@frozen
class Claim:
    """A device that waits for the host to say that it is a player's. Its screen shows `code`."""

    code: str
    name: str
    address: str


@frozen
class Device:
    """`device` is what `remove_device` takes. `this` is whether it is the one that asks."""

    device: str
    label: str | None = None
    seen: str | None = None
    this: bool = False


@frozen
class Job:
    """A change that has been accepted, and is not yet whole. With a `problem`, it is waiting."""

    kind: JobKind
    stage: JobStage
    done: int = 0
    total: int = 0
    problem: str | None = None


@frozen
class Usage:
    used: int
    cap: int


@frozen
class Asking:
    id: str
    token: str


@frozen
class Identify(Asking):
    """Ask whose device this is. The connection is then told when that changes."""

    label: str | None = None
    """What its player's list of devices is to call it."""


@frozen
class Enrol(Asking):
    name: str


@frozen
class SignIn(Asking):
    """Become a player's device: by an `invitation`, by `name` and `pin`, or by the host's tap."""

    name: str | None = None
    pin: str | None = None
    invitation: str | None = None
    label: str | None = None


@frozen
class SignOut(Asking):
    pass


@frozen
class Invite(Asking):
    pass


@frozen
class SetPin(Asking):
    """A player who has a PIN gives it as `current_pin`. The host names a `player` instead."""

    pin: str | None = None
    sign_out_others: bool = False
    current_pin: str | None = None
    player: int | None = None


@frozen
class ListDevices(Asking):
    pass


@frozen
class RemoveDevice(Asking):
    device: str
    current_pin: str | None = None


@frozen
class RenamePlayer(Asking):
    """The host names a `player`. Anyone else renames themselves."""

    name: str
    player: int | None = None


@frozen
class Erase(Asking):
    player: int | None = None
    current_pin: str | None = None


@frozen
class ListPlayers:
    id: str


@frozen
class ShowPlayer:
    id: str
    player: int


@frozen
class ListGames:
    """`name` and `opponent` are names, their starts or bots' levels. `month` is as in 2026-12."""

    id: str
    player: int | None = None
    name: str | None = None
    opponent: str | None = None
    month: str | None = None
    board: str | None = None
    everything: bool = False
    before: int | None = None
    bot_names: dict[str, str] | None = None
    """What the asker shows bots as, each with the level or the bot's name that it stands for."""


@frozen
class Oversee(Asking):
    pass


@frozen
class ListClaims(Asking):
    """The connection is then told once, when they next change."""


@frozen
class ListAllTables(Asking):
    kind: TableKind | None = None
    before: int | None = None


@frozen
class DeleteTables(Asking):
    codes: tuple[str, ...]


@frozen
class Merge(Asking):
    player: int
    into: int


@frozen
class Ban(Asking):
    player: int
    banned: bool = True


@frozen
class LetIn(Asking):
    code: str
    agree: bool = True


@frozen
class Configure(Asking):
    """What is left out stays. An empty `password` is none. `usual` has values by option."""

    name: str | None = None
    password: str | None = None
    usual: dict[str, Any] | None = None


@frozen
class You:
    """`claim` is the code that the host sees, while this device waits for the host's tap."""

    id: str
    player: Player | None = None
    claim: str | None = None
    denied: bool = False
    """Whether the host has said no. A claim that is gone without this has lapsed."""
    barred: bool = False


@frozen
class Watching:
    """The answer to a `watch` with `others`. `chosen` counts its `token` as 0, and those from 1."""

    id: str
    table: str
    chosen: int


@frozen
class Devices:
    id: str
    devices: tuple[Device, ...]


@frozen
class Claims:
    id: str
    claims: tuple[Claim, ...]


@frozen
class Invitation:
    id: str
    invitation: str


@frozen
class Players:
    id: str
    players: tuple[Player, ...]


@frozen
class Profile:
    id: str
    player: Player
    ratings: tuple[Rated, ...]
    rivals: tuple[Rivalry, ...]


@frozen
class Games:
    """`months` and `boards` are all that the history has."""

    id: str
    games: tuple[Entry, ...]
    more: bool
    months: tuple[str, ...] = ()
    boards: tuple[str, ...] = ()


@frozen
class Overview:
    id: str
    visitors: tuple[Visitor, ...]
    claims: tuple[Claim, ...]
    has_password: bool
    disk_bytes: int
    free_bytes: int
    tables: int
    copied_steps: Usage
    abandoned: Usage
    jobs: tuple[Job, ...] = ()
    copy_problem: str | None = None
    """Why the server cannot make its daily copy, while it cannot."""
    barred: tuple[int, ...] = ()
    """The players who were erased while banned."""


@frozen
class ClaimsChanged:
    pass


@frozen
class YouChanged:
    pass


@frozen
class ServerChanged:
    name: str
    offers: tuple[Offer, ...]


OfADevice = Identify | Enrol | SignIn | SignOut | Invite | SetPin | ListDevices | RemoveDevice
Own = OfADevice | RenamePlayer | Erase
Public = ListPlayers | ShowPlayer | ListGames
Overseeing = Oversee | ListClaims | ListAllTables | LetIn | Configure
Hosts = Overseeing | DeleteTables | Merge | Ban
Question = Own | Public | Hosts
Answer = You | Watching | Devices | Invitation | Players | Profile | Games | Overview | Claims
Push = YouChanged | ServerChanged | ClaimsChanged
