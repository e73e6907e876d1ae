"""The three ways onto a new device: an invitation, a PIN, and the host's tap. None is stored."""

import asyncio
import secrets
import time
import unicodedata

from attrs import frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club.hashing import PIN_COST, Hashed
from iceflow_server.club.members import Member
from iceflow_server.hall.allowance import Allowance

# A family, or a whole hall behind one proxy, shares an address.
_GUESSES_FROM_AN_ADDRESS = 4 * limits.PIN_GUESSES
_CLAIMS_FROM_AN_ADDRESS = 10


@frozen
class Waiting:
    code: str
    player: int
    until: float
    device: str = ""
    address: str = ""


class Returning:
    def __init__(self) -> None:
        self._invitations: dict[int, Waiting] = {}
        self._claims: dict[str, Waiting] = {}
        self._guesses: dict[int | str, Allowance] = {}

    def invite(self, member: Member) -> str:
        invitation = Waiting(secrets.token_urlsafe(12), member.number, _deadline())
        self._invitations[member.number] = invitation
        return invitation.code

    def invited(self, code: str) -> int:
        """Use up an invitation, and return whose it was."""
        for each in self._invitations.values():
            if secrets.compare_digest(each.code.encode(), code.encode()) and _valid(each):
                return self._invitations.pop(each.player).player
        raise RefusalError(Refusal.LAPSED)

    async def need_pin(self, member: Member, pin: str, address: str) -> None:
        if not member.pin:
            raise RefusalError(Refusal.NO_PIN, name=member.name)
        digits = _digits(pin)
        allowances = [
            self._guesses.setdefault(key, Allowance(most, 1 / limits.PIN_GUESS_SECONDS))
            for key, most in (
                (member.number, limits.PIN_GUESSES),
                (address, _GUESSES_FROM_AN_ADDRESS),
            )
        ]
        # Spent before the wait, or many connections could all guess at once.
        if not all(each.spend() for each in reversed(allowances)):
            raise RefusalError(Refusal.TOO_MANY_PINS, minutes=limits.PIN_GUESS_SECONDS // 60)
        if not await asyncio.to_thread(Hashed(member.pin).matches, digits):
            raise RefusalError(Refusal.WRONG_PIN, name=member.name)
        for each in allowances:
            each.refund()

    @property
    def claims(self) -> list[Waiting]:
        return list(filter(_valid, self._claims.values()))

    def claim(self, member: Member, device: str, address: str) -> None:
        """Ask the host. The code lets the host tell this device from another that asks the same."""
        others = [each for each in self.claims if each.device != device]
        crowding = [each for each in others if each.address == address][
            : 1 - _CLAIMS_FROM_AN_ADDRESS
        ]
        others = [each for each in others if each not in crowding][1 - limits.CLAIMS :]
        codes = {f"{number:03}" for number in range(1000)} - {each.code for each in others}
        claim = Waiting(secrets.choice(sorted(codes)), member.number, _deadline(), device, address)
        self._claims = {each.code: each for each in (*others, claim)}

    def answered(self, code: str) -> Waiting:
        if not ((claim := self._claims.pop(code, None)) and _valid(claim)):
            raise RefusalError(Refusal.LAPSED)
        return claim


async def hashed_pin(pin: str) -> str:
    return (await asyncio.to_thread(Hashed.of, _digits(pin), PIN_COST)).text


def _digits(pin: str) -> str:
    """Read digits of any script, with any spaces between."""
    typed, lengths = "".join(pin.split()), limits.PIN_DIGITS
    if not typed.isdecimal() or len(typed) not in lengths:
        raise RefusalError(Refusal.BAD_PIN, least=lengths[0], most=lengths[-1])
    return "".join(str(unicodedata.decimal(each)) for each in typed)


def _deadline() -> float:
    return time.monotonic() + limits.INVITATION_SECONDS


def _valid(waiting: Waiting) -> bool:
    return time.monotonic() < waiting.until
