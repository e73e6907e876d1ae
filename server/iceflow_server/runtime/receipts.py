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

    receipts: tuple[Receipt, ...]
    """Its own, and then any that version 0.1 stored instead: that of the intent as vouched for."""
    refusal: RefusalError | None = None
    """What it meets unless it is a repeat, such as a ban."""

    @classmethod
    def of(cls, *forms: AnyIntent, refusal: RefusalError | None = None) -> "Attempt":
        return cls(tuple(map(_receipt_for, forms)), refusal)

    @property
    def receipt(self) -> Receipt:
        return self.receipts[0]

    def repeats(self, digests: Mapping[bytes, bytes]) -> Receipt | None:
        """Return the receipt under which it has acted, or else refuse it if it may not act now."""
        for receipt in self.receipts:
            if digests.get(receipt.key) == receipt.digest:
                return receipt
        # Answering "accepted" to an intent that only borrows an id would be a lie.
        if self.receipt.key in digests:
            raise RefusalError(Refusal.ID_REUSED)
        if self.refusal:
            raise self.refusal
        return None


def _receipt_for(intent: AnyIntent) -> Receipt:
    # The token is part of the key, so nobody can use up another player's ids.
    key = _digest((holder_of(intent.token) + intent.id).encode())
    return Receipt(key, _digest(codec.encode(intent)), isinstance(intent, requests.Creation))


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
