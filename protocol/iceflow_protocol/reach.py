"""How guests reach a server, and how its host takes a backup away."""

from typing import Literal

from attrs import frozen

from iceflow_protocol.errors import Reason

System = Literal["windows", "macos", "linux"]


class ReachRefusal(Reason):
    NO_SUCH_ADDRESS = "The server has no such address to share now."
    OUTSIDE_NETWORK = (
        "This server lets in only its own network, and you are outside it. "
        "Join the host's Wi-Fi, or ask the host to set a password."
    )
    UNKNOWN_HOST_NAME = (
        "This server does not go by that name. "
        "Use the address that the host's screen shows, or ask the host to set a password."
    )


@frozen
class CheckReach:
    """For the host's `token`, or from the server's own machine."""

    id: str
    token: str | None = None


@frozen
class ShareAddress:
    """Share the `url` of another of the machine's networks, until the server stops."""

    id: str
    url: str
    token: str | None = None


@frozen
class PrepareBackup:
    id: str
    token: str


@frozen
class Network:
    url: str
    adapter: str


@frozen
class Reachability:
    """`reached` is whether another machine has got through since the server joined this network."""

    id: str
    reached: bool
    system: System
    port: int
    listens_here_only: bool
    networks: tuple[Network, ...]
    """Those that can be shared, the likeliest first. There are none if the address was given."""


@frozen
class BackupLink:
    """`link` is relative to the page, and needs no password for a minute."""

    id: str
    link: str


@frozen
class AddressChanged:
    url: str
    named_url: str | None = None


Question = CheckReach | ShareAddress | PrepareBackup
Answer = Reachability | BackupLink
Push = AddressChanged
