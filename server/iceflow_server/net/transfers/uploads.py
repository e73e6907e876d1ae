"""Records on their way in. A frame is small, so one comes in pieces."""

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal

_MOST_BYTES_IN_ALL = 4 * limits.RECORD_BYTES


class Uploads:
    def __init__(self) -> None:
        self._by_sender: dict[object, bytearray] = {}

    def add(self, sender: object, piece: requests.Upload) -> None:
        so_far = self.take(sender, piece.offset)
        if piece.offset + len(piece.content) > limits.RECORD_BYTES:
            problem = f"a record has {limits.RECORD_BYTES // 2**20} MiB at most"
            raise RefusalError(Refusal.BAD_RECORD, problem=problem, cause="too_large")
        so_far += piece.content
        self._by_sender[sender] = so_far
        while sum(map(len, self._by_sender.values())) > _MOST_BYTES_IN_ALL:
            self.drop(max(self._by_sender, key=lambda each: len(self._by_sender[each])))

    def take(self, sender: object, size: int) -> bytearray:
        so_far = self._by_sender.pop(sender, bytearray())
        if size not in (0, len(so_far)):
            raise RefusalError(Refusal.UPLOAD_BROKEN)
        return so_far if size else bytearray()

    def drop(self, sender: object) -> None:
        self._by_sender.pop(sender, None)
