"""The server's password, for the socket and for records alike."""

import hmac

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club import Hashed, comparable
from iceflow_server.runtime import TokenBucket, per_address


class Password:
    def __init__(self) -> None:
        self._last_right: tuple[str, bytes] = "", b""
        """So that a hall full of guests costs one hash."""
        self._guesses = per_address(lambda: TokenBucket(limits.GUESSES, 1 / limits.GUESS_SECONDS))

    def check(self, hashed: str | None, given: str | None, address: str, server_id: str) -> None:
        """Refuse all but the password, and even that from an address that is guessing."""
        if hashed is None:
            return
        if not given:
            # By the id a client can tell whether the password that it has is this server's.
            raise RefusalError(Refusal.PASSWORD_NEEDED, server_id=server_id)
        guesses = self._guesses(address)
        if guesses.left < 1:
            raise RefusalError(Refusal.TOO_MANY_GUESSES, seconds=limits.GUESS_SECONDS)
        known = self._last_right[0] == hashed
        if (
            hmac.compare_digest(comparable(given), self._last_right[1])
            if known
            else Hashed(hashed).matches(given)
        ):
            self._last_right = hashed, comparable(given)
            return
        guesses.spend()
        raise RefusalError(Refusal.WRONG_PASSWORD)
