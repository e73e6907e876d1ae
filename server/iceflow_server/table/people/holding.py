"""Which of a viewer's tokens to watch a table as."""

from iceflow_server.table.state import Header


def stake_of(header: Header, holder: str) -> int:
    """Rank what a holder has at a table: a seat, then the table itself, then anything at all."""
    if header.seats_held(holder):
        return 3
    return 2 if holder == header.owner else int(holder in header.holders)
