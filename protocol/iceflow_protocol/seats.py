"""What is set for each seat: how its explorers look, and what evens the game for its player."""

from typing import Literal

from attrs import frozen

from iceflow_protocol.errors import Reason

HeadStart = Literal[0, 1, 2]
"""How many of a seat's explorers begin in camps."""
Colour = Literal[0, 1, 2, 3, 4, 5]
Figure = Literal[0, 1, 2, 3, 4, 5, 6, 7]


class SeatRefusal(Reason):
    OUTFIT_TAKEN = "{name} has that already. Players differ in both figure and colour."


@frozen
class Outfit:
    """How a seat's explorers look. No two seats of a table share a colour, or a figure."""

    colour: Colour
    figure: Figure
