"""The colours and signs. Every sign also reads without its colour, and is one cell wide."""

from rich.text import Text

from iceflow_protocol.view import Counts, View

# Chosen to survive rounding to 256 colours.
SEA = "#0a4a78"
LANES = ("#1b2a6e", "#0d5296", "#056a6f")
"""By speed, from one hex a drift. The faster, the lighter."""
CURRENT, FORK, FAINT = "#8ccdf5", "#b9f4e4", "#5b9bc8"
ICE, OLD_ICE, CRACK, INK = "#eef7fd", "#bfe3f7", "#d42a14", "#17293b"
UNDERTOW, TRAIL, TRAIL_NUMBER = "#005fd7", "#ffd7bd", "bold #ffffff on #875f00"
LAND = {"camp": "#fff0c2", "station": "#fbfdff", "cliff": "#b8bcc0", "island": "#b3a596"}
LAMP, AIM, CHASE, CURSOR, CAUTION = "#ffd166", "#7dedbb", "#d8b4ff", "#ff9be6", "#ffb59e"
QUIET = "#a3bfd6"

SEAT_COLOURS = ("#b87400", "#1473b5", "#007d5b", "#b0508a", "#878700", "#c93400")
SEAT_SIGNS = "●▲■◆★♣♥▼"
ITEM_SIGNS = {"rope": "@", "fish": "α", "bear": "B"}  # noqa: RUF001
ITEM_STYLES = {"rope": "bold #9a4e00", "fish": "bold #00708a", "bear": "bold #ffffff on #3a3632"}
ARROWS = {"N": "↑", "NE": "↗", "SE": "↘", "S": "↓", "SW": "↙", "NW": "↖"}


Outfits = tuple[tuple[int, int], ...]
"""Each seat's colour and figure."""


def outfits(view: View) -> Outfits:
    return tuple(zip(view.colours, view.figures, strict=True))


def seat(view: View, number: int) -> Text:
    return explorer(*outfits(view)[number])


def explorer(colour: int, figure: int, pad: str = "") -> Text:
    return Text(f"{pad}{SEAT_SIGNS[figure]}{pad}", f"bold #ffffff on {SEAT_COLOURS[colour]}")


def items(counts: Counts | None) -> Text:
    """Return a sign for each item, on ice, so that they read on any background."""
    counts = counts or {}
    signs = ((ITEM_SIGNS[item] * counts.get(item, 0), ITEM_STYLES[item]) for item in ITEM_SIGNS)
    return Text.assemble(*signs, style=f"on {ICE}")
