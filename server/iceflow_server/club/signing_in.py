"""Proving who one is: by an invitation, a PIN, or the host's tap."""

import asyncio
import secrets
import time
import unicodedata
from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from iceflow_protocol import limits
from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club.hashing import PIN_COST, Hashed
from iceflow_server.club.members import Members
from iceflow_server.club.register import Register
from iceflow_server.runtime import TokenBucket, per_address
from iceflow_server.store import Store
from iceflow_server.store.club import Claim, Member, devices, receipts

# A family, or a whole hall behind one proxy, shares an address.
_GUESSES_FROM_AN_ADDRESS = 4 * limits.PIN_GUESSES
_CLAIMS_FROM_AN_ADDRESS = 10


class _Invitation(NamedTuple):
    code: str
    until: float


class SigningIn:
    def __init__(self, store: Store, members: Members, register: Register) -> None:
        self.claim_listeners: set[Callable[[], None]] = set()
        """Each is called once, when the next claim is made or answered, and then dropped."""
        self._store, self._members, self._register = store, members, register
        self._invitations: dict[int, _Invitation] = {}
        self._guesses_at: dict[int, TokenBucket] = {}
        self._guesses_from = per_address(lambda: _guesses(_GUESSES_FROM_AN_ADDRESS))
        self._answering = asyncio.Lock()

    def invite(self, member: Member) -> str:
        self._invitations[member.number] = made = _Invitation(
            secrets.token_urlsafe(12), _deadline()
        )
        return made.code

    def withdraw_invitation(self, member: Member) -> None:
        self._invitations.pop(member.number, None)

    async def by_invitation(self, device: str, code: str) -> None:
        async with self._answering:
            for number, each in self._invitations.items():
                same = secrets.compare_digest(each.code.encode(), code.encode(errors="replace"))
                if same and time.time() < each.until:
                    self._need_room(self._members.numbered(number))
                    await self._register.add_device(device, number)
                    self._invitations.pop(number, None)
                    return
        raise RefusalError(Refusal.LAPSED)

    async def by_pin(self, device: str, member: Member, pin: str, address: str) -> None:
        await self._need_pin(member, pin, address)
        await self._register.add_device(device, member.number)
        self._tell_hosts()

    async def confirm(self, member: Member, pin: str | None, address: str) -> None:
        """Refuse a device that lacks its player's PIN, if they have one: it may be a friend's."""
        if not member.pin:
            return
        if pin is None:
            raise RefusalError(ClubRefusal.PIN_NEEDED, name=member.name)
        await self._need_pin(member, pin, address)

    async def ask_the_host(self, device: str, member: Member, address: str) -> None:
        """A claim is stored, so that it outlasts a restart."""
        await self._store.change(_claim, device, member.number, address)
        self._tell_hosts()

    async def claims(self) -> list[Claim]:
        return await self._store.query(devices.claims)

    async def answer(self, code: str, agree: bool, receipt: bytes) -> None:
        async with self._answering:
            waiting = {each.code: each for each in await self.claims() if not each.denied}
            if not (claim := waiting.get(code)):
                raise RefusalError(Refusal.LAPSED)
            if agree:
                await self._register.add_device(claim.device, claim.player, receipt)
            else:
                await self._store.change(_deny, code, receipt)
                self._register.tell({claim.device})
        self._tell_hosts()

    def _need_room(self, member: Member) -> None:
        """One device too many signs another out, and that takes the PIN."""
        if member.pin and len(self._members.devices_of(member.number)) >= limits.DEVICES:
            raise RefusalError(ClubRefusal.TOO_MANY_DEVICES, name=member.name, limit=limits.DEVICES)

    def _tell_hosts(self) -> None:
        while self.claim_listeners:
            self.claim_listeners.pop()()

    async def _need_pin(self, member: Member, pin: str, address: str) -> None:
        if not member.pin:
            raise RefusalError(Refusal.NO_PIN, name=member.name)
        digits = _digits(pin)
        at_the_player = self._guesses_at.setdefault(member.number, _guesses(limits.PIN_GUESSES))
        allowances = self._guesses_from(address), at_the_player
        # Spent before the wait, or many connections could all guess at once.
        if not all(each.spend() for each in allowances):
            raise RefusalError(Refusal.TOO_MANY_PINS, minutes=limits.PIN_GUESS_SECONDS // 60)
        if not await asyncio.to_thread(Hashed(member.pin).matches, digits):
            raise RefusalError(Refusal.WRONG_PIN, name=member.name)
        for each in allowances:
            each.refund()


async def hashed_pin(pin: str) -> str:
    return (await asyncio.to_thread(Hashed.of, _digits(pin), PIN_COST)).text


def _guesses(most: int) -> TokenBucket:
    return TokenBucket(most, 1 / limits.PIN_GUESS_SECONDS)


def _digits(pin: str) -> str:
    """Read digits of any script, with any spaces between."""
    typed, lengths = "".join(pin.split()), limits.PIN_DIGITS
    if not typed.isdecimal() or len(typed) not in lengths:
        raise RefusalError(Refusal.BAD_PIN, least=lengths[0], most=lengths[-1])
    return "".join(str(unicodedata.decimal(each)) for each in typed)


def _claim(database: Connection, device: str, player: int, address: str) -> None:
    """The code lets the host tell this device from another that asks the same."""
    claims = devices.claims(database)
    others = [each for each in claims if each.device != device]
    crowding = [each for each in others if each.address == address][: 1 - _CLAIMS_FROM_AN_ADDRESS]
    others = [each for each in others if each not in crowding][1 - limits.CLAIMS :]
    same = [each.code for each in claims if (each.device, each.player) == (device, player)]
    free = {f"{number:03}" for number in range(1000)} - {each.code for each in claims}
    claim = Claim(secrets.choice(same or sorted(free)), player, device, address, _deadline())
    devices.keep_claims(database, [*others, claim])


def _deny(database: Connection, code: str, receipt: bytes) -> None:
    devices.deny(database, code)
    receipts.note(database, receipt)


def _deadline() -> float:
    return time.time() + limits.INVITATION_SECONDS
