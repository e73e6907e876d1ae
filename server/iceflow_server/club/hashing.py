"""PINs and passwords, which people choose and may use elsewhere, as they are stored."""

import hashlib
import hmac
import secrets
import unicodedata
from typing import Self

from attrs import frozen

PIN_COST = 2**14
# Everybody gives the password, and each guess at it is checked on the loop.
PASSWORD_COST = 2**9


@frozen
class Hashed:
    text: str
    """scrypt's cost, the salt and the hash."""

    @classmethod
    def of(cls, secret: str, cost: int) -> Self:
        return cls(_hashed(secret, cost, secrets.token_hex(16)))

    def matches(self, secret: str) -> bool:
        cost, salt, _ = self.text.split()
        return hmac.compare_digest(_hashed(secret, int(cost), salt), self.text)


def comparable(secret: str) -> bytes:
    """Phones add spaces, and keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", secret).strip().encode(errors="replace")


def _hashed(secret: str, cost: int, salt: str) -> str:
    digest = hashlib.scrypt(comparable(secret), salt=salt.encode(), n=cost, r=8, p=1, dklen=32)
    return f"{cost} {salt} {digest.hex()}"
