"""How a repeated intent is told from a new one."""

import hashlib
from collections.abc import Mapping

from attrs import frozen

from iceflow_protocol import codec, events, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.store import Receipt
from iceflow_server.table import holder_of

AnyIntent = requests.Intent | events.Intent | events.CreateEvent | events.DeleteEvent


@frozen
class Attempt:
    """One sending of an intent. It is known as it was sent, whatever becomes of its sender."""

    receipt: Receipt
    former_key: bytes
    """Version 0.1 knew it by its player, and by a digest that cannot be made again."""
    refusal: RefusalError | None = None
    """What it meets unless it is a repeat, such as a ban."""

    @classmethod
    def of(cls, intent: AnyIntent, player: str | None = None) -> "Attempt":
        # The token is part of the key, so nobody can use up another player's ids.
        holder = holder_of(intent.token)
        key, digest = _digest(f"{holder} sent {intent.id}".encode()), _digest(codec.encode(intent))
        receipt = Receipt(key, digest, creates=isinstance(intent, requests.Creation))
        return cls(receipt, _digest(f"{player or holder}{intent.id}".encode()))

    @property
    def keys(self) -> tuple[bytes, bytes]:
        return self.receipt.key, self.former_key

    def repeats(self, digests: Mapping[bytes, bytes]) -> bytes | None:
        """Return the key under which it has acted, or else refuse it if it may not act now."""
        # Answering "accepted" to an intent that only borrows an id would be a lie.
        if digests.get(self.receipt.key, self.receipt.digest) != self.receipt.digest:
            raise RefusalError(Refusal.ID_REUSED)
        key = next((key for key in self.keys if key in digests), None)
        if self.refusal and not key:
            raise self.refusal
        return key


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
