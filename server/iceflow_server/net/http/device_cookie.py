"""A copy of a browser's secrets in a cookie, which Safari keeps when it erases local storage.

The page sends the secrets that it has, and gets back those and the cookie's, less any that are
no longer a device's. The server keeps nothing of this.
"""

import json
import re
from contextlib import suppress
from http.cookies import CookieError, SimpleCookie

from websockets.datastructures import Headers

from iceflow_server.club import Club

OLD_PATH = "/device/secrets"
"""Version 0.1 had one path for all servers. Its cookie is read there, until it is replaced."""

# No page of another origin can send a header of its own without leave, which is never given.
_HEADER = "Iceflow-Secrets"
_SECRET = re.compile(r"[\w-]{16,128}", re.ASCII)
_MOST_SECRETS = 12
# The longest that browsers allow. Each visit starts it anew.
_SECONDS = 400 * 86_400


def path_of(club: Club) -> str:
    """A cookie goes to any server at its host's name, but only with requests for its own folder."""
    return f"/servers/{club.server_id}/secrets"


def exchange(
    club: Club, path: str, headers: Headers, *, prefix: str, secure: bool
) -> tuple[bytes, list[str]]:
    """Return the body of the response, and the cookies that it sets."""
    if _HEADER not in headers:
        return b"[]", []
    name = f"iceflow-{club.server_id}"
    jar = SimpleCookie()
    # One at a time, or another server's odd cookie would take ours with it.
    for pair in ";".join(headers.get_all("Cookie")).split(";"):
        with suppress(CookieError):
            jar.load(pair)
    kept = jar[name].value if name in jar else ""
    offered = dict.fromkeys(_SECRET.findall(" ".join((*headers.get_all(_HEADER), kept))))
    secrets = [each for each in offered if club.who(each).device in club.members.devices]
    del secrets[_MOST_SECRETS:]
    cookies = []
    if path != OLD_PATH:
        # With no Path it goes to this route's folder, under any proxy's prefix.
        cookies.append(_cookie(name, secrets, "", secure))
        if secrets:
            cookies.append(_cookie(name, [], f"{prefix}/device", secure))
    return json.dumps(secrets).encode(), cookies


def _cookie(name: str, secrets: list[str], path: str, secure: bool) -> str:
    cookie = SimpleCookie({name: ".".join(secrets)})[name]
    cookie["max-age"], cookie["path"] = _SECONDS if secrets else 0, path
    cookie["httponly"], cookie["samesite"], cookie["secure"] = True, "Strict", secure
    return cookie.OutputString()
