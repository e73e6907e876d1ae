from iceflow_protocol.errors import IceflowError


class RecordError(IceflowError):
    """A record cannot be read or replayed. The text says where, and why."""
