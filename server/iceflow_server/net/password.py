"""The server's password, for the socket and for records alike."""

import hmac
import unicodedata

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.net.allowance import Allowance

_GUESSERS_KEPT = 4096


class Password:
    def __init__(self, password: str | None) -> None:
        self._password = _comparable(password) if password else None
        self._guesses: dict[str, Allowance] = {}

    def check(self, given: str | None, address: str) -> None:
        """Refuse all but the password, and even that from an address that is guessing."""
        if self._password is None:
            return
        if not given:
            raise RefusalError(Refusal.PASSWORD_NEEDED)
        guesses = self._guesses.get(address)
        if guesses and guesses.left < 1:
            raise RefusalError(Refusal.TOO_MANY_GUESSES, seconds=limits.GUESS_SECONDS)
        if hmac.compare_digest(_comparable(given), self._password):
            return
        if not guesses:
            if len(self._guesses) >= _GUESSERS_KEPT:
                del self._guesses[next(iter(self._guesses))]
            guesses = self._guesses[address] = Allowance(limits.GUESSES, 1 / limits.GUESS_SECONDS)
        guesses.spend()
        raise RefusalError(Refusal.WRONG_PASSWORD)


def _comparable(password: str) -> bytes:
    """Phones add spaces, and keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="replace")
