"""The server's password, for the socket and for records alike."""

import hmac

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club import Hashed, comparable
from iceflow_server.runtime import Allowance

_GUESSERS_KEPT = 4096


class Password:
    def __init__(self) -> None:
        self._last_right: tuple[str, bytes] = "", b""
        """So that a hall full of guests costs one hash."""
        self._guesses: dict[str, Allowance] = {}

    def check(self, hashed: str | None, given: str | None, address: str) -> None:
        """Refuse all but the password, and even that from an address that is guessing."""
        if hashed is None:
            return
        if not given:
            raise RefusalError(Refusal.PASSWORD_NEEDED)
        guesses = self._guesses.get(address)
        if guesses and guesses.left < 1:
            raise RefusalError(Refusal.TOO_MANY_GUESSES, seconds=limits.GUESS_SECONDS)
        known = self._last_right[0] == hashed
        if (
            hmac.compare_digest(comparable(given), self._last_right[1])
            if known
            else Hashed(hashed).matches(given)
        ):
            self._last_right = hashed, comparable(given)
            return
        if not guesses:
            if len(self._guesses) >= _GUESSERS_KEPT:
                del self._guesses[next(iter(self._guesses))]
            guesses = self._guesses[address] = Allowance(limits.GUESSES, 1 / limits.GUESS_SECONDS)
        guesses.spend()
        raise RefusalError(Refusal.WRONG_PASSWORD)
