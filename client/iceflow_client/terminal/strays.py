"""Version 0.1 saved seats with no word of their server. This finds those that are a server's."""

import asyncio
import hashlib
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from iceflow_client import Address
from iceflow_client.terminal.saved import Saved
from iceflow_protocol import limits

_MOST_BYTES = 2**16


async def adopt_strays(address: Address, saved: Saved) -> None:
    """The server is shown half of each secret's hash, and must answer with the whole."""
    strays = [
        (path, quote(code), hashlib.sha256(secret.encode()).hexdigest())
        for path, (code, secret) in saved.strays().items()
    ]
    for start in range(0, len(strays), limits.HASHES_ASKED):
        some = strays[start : start + limits.HASHES_ASKED]
        query = "+".join(f"{code}.{digest[:32]}" for _, code, digest in some)
        known = await asyncio.to_thread(_get, f"{address.page_url}known?{query}")
        for path, _, digest in some:
            if digest.encode() in known:
                saved.adopt(path)


def _get(url: str) -> bytes:
    """What goes unanswered is asked again on the next run."""
    # A proxy set for the internet cannot reach into the LAN.
    opener = build_opener(ProxyHandler({}))
    with suppress(OSError, HTTPException), opener.open(url, None, limits.SILENCE_SECONDS) as answer:
        return bytes(answer.read(_MOST_BYTES))
    return b""
