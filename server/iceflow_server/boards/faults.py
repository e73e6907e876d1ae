"""What can be wrong with a board. Each fault has a code, for a client to say in any language."""

from enum import Enum
from typing import Any, Self

from iceflow_protocol.editor import BoardFault
from iceflow_protocol.errors import IceflowError

Data = dict[str, Any]

_FAULTS_IN_A_LINE = 3


class Must(Enum):
    """A member's name is the fault's code, and its value ends "KEY is VALUE, and must"."""

    BE_OBJECT = "be an object, in {{ }}"
    BE_LIST = "be a list"
    BE_NUMBER = "be a whole number from {least} to {most}"
    BE_TEXT = "be text of {least} to {most} characters, none of them a control character"
    BE_LETTERS = 'be {least} to {most} letters in order from A, as in "ABCDE"'
    BE_GIVEN_ONCE = "not be given twice"
    BE_NUMBERED = "be a number from 1 to {most}"
    BE_ON_SHORE = "be a hex from {first} to {last}"
    BE_BETWEEN_SHORES = "be a hex between the shores ({first} to {last})"
    BE_SEA = "be a sea hex of this board"
    BE_SEA_COLUMN = "be a column between the shores ({first} to {last})"
    BE_IN_LANE = "be a sea hex of column {column}"
    BE_SIDE = "be a side ({sides})"
    BE_ITEM = "be rope, fish or bear"
    BE_ISLAND = "be one of the islands"
    HAVE_LANE = "give that column's source and arrows"
    HAVE_PLACES = "list {least} hexes or more"
    HAVE_SIDES = "name {least} to {most} sides"
    HAVE_NO_BEAR = "be 0 on an island's card"
    HAVE_FLOE_CARD = "be 1 or more"
    FIT_SETUP = (
        "be a whole number from 0 to {most}: "
        "there are {floes} floes, and {hexes} sea hexes that are not sources"
    )


class BoardError(IceflowError):
    def __init__(self, placed: list[BoardFault], sound: Data | None = None) -> None:
        faults = [each.message for each in placed]
        more = len(faults) - _FAULTS_IN_A_LINE
        super().__init__("; ".join(faults[:_FAULTS_IN_A_LINE]) + f"; and {more} more" * (more > 0))
        self.faults = faults
        self.placed = placed
        self.sound = sound or {}
        """The board's keys that could be read, less their faulty entries."""

    @classmethod
    def of_file(cls, code: str, message: str, /, **args: str | int) -> Self:
        """Make the error of a file that has one fault, as a whole."""
        return cls([BoardFault(code, message, args)])
