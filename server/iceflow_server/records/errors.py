from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.refusals import Refusal


class RecordError(IceflowError):
    """A record cannot be read or replayed. The text says where, and why.

    `cause` and `details` say the same in a form that a client can put into another language.
    """

    def __init__(self, problem: str, cause: str = "value", /, **details: str | int) -> None:
        super().__init__(problem)
        self.cause, self.details = cause, details

    def as_refusal(self) -> RefusalError:
        details = self.details | {"problem": str(self), "cause": self.cause}
        return RefusalError(Refusal.BAD_RECORD, **details)
