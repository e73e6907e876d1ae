"""Who gets in when there is no password: the server's own network, by a name that is its own."""

import asyncio
import re
import socket
from functools import cache
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.reach import ReachRefusal
from iceflow_server.net.lan.addresses import as_ip
from iceflow_server.net.lan.guest_address import Reach

# Nobody can register a name of one word, or one with these endings. AVM keeps the last for its
# routers.
_PRIVATE_NAME = re.compile(
    r"[^.]+|(.+\.)?(local|localhost|localdomain|lan|home|corp|internal|test|home\.arpa|fritz\.box)"
)
_FORWARDED_FOR = re.compile(r'\bfor="?\[?((?<=\[)[^]]+|[^":;,]+)', re.IGNORECASE)


async def check_gate(reach: Reach, peer: str, headers: Headers) -> None:
    """Refuse a stranger, and a site that has pointed its own name at the server's address."""
    # Anybody's word is taken for where a request began, since it can only keep that request out.
    if not (all(map(reach.is_nearby, (peer, *_forwarded_for(headers)))) or invites_all(reach)):
        raise RefusalError(ReachRefusal.OUTSIDE_NETWORK)
    for host in headers.get_all("Host"):
        name = _name_in(f"//{host}")
        if not (as_ip(name) or _is_private_name(name) or await _is_ours(name, reach)):
            raise RefusalError(ReachRefusal.UNKNOWN_HOST_NAME)


def invites_all(reach: Reach) -> bool:
    """To share an address on the internet is to invite it. To share one on the LAN is not."""
    shared = _name_in(reach.url)
    return not (reach.is_nearby(shared) or _is_private_name(shared))


def _forwarded_for(headers: Headers) -> list[str]:
    lists = (*headers.get_all("X-Forwarded-For"), *headers.get_all("X-Real-IP"))
    standard = _FORWARDED_FOR.findall(",".join(headers.get_all("Forwarded")))
    return [each.strip() for line in lists for each in line.split(",")] + standard


def _name_in(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _is_private_name(name: str) -> bool:
    return not as_ip(name) and bool(_PRIVATE_NAME.fullmatch(name))


async def _is_ours(name: str, reach: Reach) -> bool:
    own = socket.gethostname().lower()
    # The full name may take a slow look-up, so it is asked for only when it could be the one.
    return name in (own, _name_in(reach.url)) or (
        name.startswith(f"{own}.") and name == await asyncio.to_thread(_full_name)
    )


@cache
def _full_name() -> str:
    return socket.getfqdn().lower()
