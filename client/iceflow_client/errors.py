from iceflow_protocol.errors import IceflowError
from iceflow_protocol.replies import Refused
from iceflow_protocol.text import printable


class AddressError(IceflowError):
    """The text is not a server's address."""


class UnreachableError(IceflowError):
    """No Ice Flow server answers at the address."""


class OtherServerError(UnreachableError):
    """The address of a lost server is now another's."""


class RefusedError(IceflowError):
    """The server said no. `code` is stable, and the text is the server's sentence."""

    def __init__(self, refused: Refused) -> None:
        super().__init__(printable(refused.message))
        self.code = refused.code
        self.details = refused.args
