"""Set positions with a guide for every seat."""

from attrs import evolve

from tests.support.positions import record
from tests.support.scenes import set_table

# Ada can walk up to the bear on E3 and send it at Bo, swim to G5, or go fishing.
BEAR_HUNT = record(
    "F3:1 E3:2 C2:3 H5:4 G5:5", "F3 H5 J2 / C2 J7 J8", (1, 2), items={"E3": {"bear": 1}}
)
# Ada's last explorer is one step from a camp.
ALL_BUT_WON = record("B4:1 H6:3", "A2 A7 B4 / J7 J8 J8")


def guided_table(position, seats=(0, 1)):
    change = set_table(position)
    header = change.table.header
    for seat in seats:
        header = header.with_seat(seat, evolve(header.seats[seat], guide=True))
    return evolve(change, table=evolve(change.table, header=header))
