"""A server's address, in any of the forms that people type or paste."""

import re
from typing import Self
from urllib.parse import parse_qs, urlsplit

from attrs import field, frozen

from iceflow_client.errors import AddressError
from iceflow_protocol import DEFAULT_PORT
from iceflow_protocol.text import quoted

_LAST_PART = re.compile(r"(/tables/(?P<table>[^/]+)/record\.json|/index\.html|/ws|/health)?/*$")
_AFTER_A_LINK = ".,;!?)'\"\u2019\u201d\u3001\u3002\u300d\uff01\uff09\uff0c\uff1f"
"""What closes a sentence, in English or Chinese, is often copied with a link."""


@frozen
class Address:
    root: str
    """The host, its port, and any path that a proxy puts the server under."""
    secure: bool = False
    table: str | None = None
    """The table that a link names."""
    watching: bool = False
    """Whether it is a link only to watch."""
    token: str | None = field(default=None, repr=False)
    """The seat's token, or the host's, that a private link carries."""
    invitation: str | None = field(default=None, repr=False)
    """To be one of a player's devices."""
    event: str | None = None
    """The event that a link names."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `host`, `host:port`, or any link that a server hands out."""
        text = text.strip().rstrip(_AFTER_A_LINK)
        is_link = "://" in text
        bare_ipv6 = not is_link and text.count(":") > 1 and "[" not in text
        try:
            url = urlsplit(
                text if is_link else f"http://[{text}]" if bare_ipv6 else f"http://{text}"
            )
            port = url.port
            host = (url.hostname or "").encode("idna").decode()
        except ValueError:
            host = ""
        if not re.fullmatch(r"[\w.:%-]+", host) or url.scheme not in ("http", "https", "ws", "wss"):
            shown = quoted(text.partition("#")[0])
            raise AddressError(f"{shown} is not an address. Give host, host:port or a link.")
        if port is None and not is_link:
            port = DEFAULT_PORT
        last_part = _LAST_PART.search(url.path)
        assert last_part
        query, secrets = parse_qs(url.query, keep_blank_values=True), parse_qs(url.fragment)
        return cls(
            root=(f"[{host}]" if ":" in host else host)
            + ("" if port is None else f":{port}")
            + url.path[: last_part.start()],
            secure=url.scheme in ("https", "wss"),
            table=last_part["table"] or query.get("table", [""])[0] or None,
            watching="watch" in query,
            token=(secrets.get("seat") or secrets.get("host") or [""])[0] or None,
            event=query.get("event", [""])[0] or None,
            invitation=secrets.get("player", [""])[0] or None,
        )

    @property
    def page_url(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self.root}/"

    @property
    def works_only_here(self) -> bool:
        return bool(
            re.fullmatch(r"localhost|127\.[\d.]+|::1", urlsplit(self.page_url).hostname or "")
        )

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.root}/ws"
