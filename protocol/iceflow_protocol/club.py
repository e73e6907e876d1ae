"""What outlasts a game: players, their history and ratings, and the host's say over all of it.

Here a `token` is the secret of one of a player's devices, or for the host's requests the host's.
"""

from typing import Any, Literal

from attrs import frozen

from iceflow_protocol.options import Offer
from iceflow_protocol.view import Result

TableKind = Literal["import", "abandoned", "bots", "people"]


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


@frozen
class Enrol(Asking):
    name: str


@frozen
class SignIn(Asking):
    """Become a player's device: by an `invitation`, by `name` and `pin`, or by the host's tap."""

    name: str | None = None
    pin: str | None = None
    invitation: str | None = None


@frozen
class SignOut(Asking):
    pass


@frozen
class Invite(Asking):
    pass


@frozen
class SetPin(Asking):
    pin: str | None = None


@frozen
class RenamePlayer(Asking):
    """The host names a `player`. Anyone else renames themselves."""

    name: str
    player: int | None = None


@frozen
class Erase(Asking):
    player: int | None = None


@frozen
class ListPlayers:
    id: str


@frozen
class ShowPlayer:
    id: str
    player: int


@frozen
class ListGames:
    """`name` and `opponent` are names or bots' levels, and `month` is as in 2026-12."""

    id: str
    player: int | None = None
    name: str | None = None
    opponent: str | None = None
    month: str | None = None
    board: str | None = None
    everything: bool = False
    before: int | None = None


@frozen
class Oversee(Asking):
    pass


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


@frozen
class YouChanged:
    pass


@frozen
class ServerChanged:
    name: str
    offers: tuple[Offer, ...]


Own = Identify | Enrol | SignIn | SignOut | Invite | SetPin | RenamePlayer | Erase
Public = ListPlayers | ShowPlayer | ListGames
Hosts = Oversee | ListAllTables | DeleteTables | Merge | Ban | LetIn | Configure
Question = Own | Public | Hosts
Answer = You | Invitation | Players | Profile | Games | Overview
Push = YouChanged | ServerChanged
