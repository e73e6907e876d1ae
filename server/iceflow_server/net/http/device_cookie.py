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

# No page of another origin can send a header of its own without leave, which is never given.
_HEADER = "Iceflow-Secrets"
_SECRET = re.compile(r"[\w-]{16,128}", re.ASCII)
_MOST_SECRETS = 12
# The longest that browsers allow. Each visit starts it anew.
_SECONDS = 400 * 86_400


def exchange(club: Club, headers: Headers, *, secure: bool) -> tuple[bytes, dict[str, str]]:
    """Return the body and the headers of the response."""
    plain = {"Content-Type": "application/json", "Cache-Control": "no-store"}
    if _HEADER not in headers:
        return b"[]", plain
    # Servers on one machine share their cookies, whatever their ports.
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
    jar[name] = ".".join(secrets)
    # With no Path it is sent only to this route's folder, under any proxy's prefix.
    cookie = jar[name]
    cookie["max-age"], cookie["samesite"] = _SECONDS if secrets else 0, "Strict"
    cookie["httponly"], cookie["secure"] = True, secure
    return json.dumps(secrets).encode(), plain | {"Set-Cookie": cookie.OutputString()}
