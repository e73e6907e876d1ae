"""Every rule that a step can break."""

from enum import unique

from iceflow_protocol.errors import Reason, RefusalError


class UnreadableStepError(RefusalError):
    """The text is not a step in any position."""


class IllegalStepError(RefusalError):
    """The step breaks a rule in this position."""


@unique
class Notation(Reason):
    UNKNOWN_STEP = "{text} is not a step. A step starts with one of: {verbs}."
    UNREADABLE_STEP = "{text} cannot be read. Write it like this: {example}."


@unique
class Rule(Reason):
    # What must come next
    GAME_OVER = "The game is over: no step is legal after a third explorer enters a camp."
    STATION_FIRST = "Setup starts with placing every explorer on a station."
    FLOE_FIRST = "Chance must now draw a floe from the bag."
    CARD_FIRST = "Chance must now draw a card for the floe."
    PLACE_FIRST = "The floe that was drawn must be placed first."
    BEAR_FIRST = "Nothing else happens until the bear on {at} is dealt with."
    NO_DRAW_UNDER_WAY = "Floes and cards are drawn and placed only after draw or recycle."
    NO_ENCOUNTER = "No explorer is facing a bear, so there is nothing to divert or be lifted from."
    OFF_THE_BOARD = "There is no hex {at} on the board."

    # Turns
    FLOE_ACTION_DONE = "A turn has only one floe action."
    FLOE_ACTION_OWED = "A turn cannot end before its floe action."
    EXPLORER_ACTION_DONE = "A turn has only one explorer action."

    # Stopping
    NOT_A_STATION = "{at} is not a station."
    PLACE_FULL = "At most two explorers stop on one place, and {at} has two."
    CAMP_TAKEN = "A camp never takes two explorers of one colour, and {at} has one of yours."

    # Drawing
    BAG_EMPTY = "The bag is empty, so no floe can be drawn."
    NO_FREE_SOURCE = "A new floe needs a free source, and every source has a floe."
    NOT_IN_BAG = "Floe {floe} is not in the bag."
    NOT_IN_DECK = "Card {card} is not in the deck."
    NOT_WATER = "A floe is placed on open water, and {at} is not."
    NOT_A_SOURCE = "A new floe starts on a source, and {at} is not one."
    SETUP_ON_SOURCE = "In setup no floe goes on a source, and {at} is one."
    SETUP_TOUCHING = "In setup a floe must not touch another while there is room elsewhere."

    # Drifting, rotating and recycling
    NO_FLOE = "There is no floe on {at}."
    RIVALS_FLOE = "The floe on {at} carries only other players' explorers."
    EMPTY_FLOE = "At this table you move only floes that carry an explorer of yours."
    NO_CURRENT = "A floe follows the current, and none runs {side} from {at}."
    DRIFT_BLOCKED = "A drift must move the floe, and the one on {at} cannot go {side}."
    BAG_NOT_EMPTY = "A floe is recycled only when the bag is empty."
    RECYCLE_OCCUPIED = "A floe that carries an explorer cannot be recycled."
    RECYCLE_STAYS = "A floe is recycled only if its drift takes it off the board."

    # Moving
    NO_EXPLORER = "You have no explorer on {at}."
    STAYS_IN_CAMP = "An explorer that enters a camp stays there for the rest of the game."
    HEX_TWICE = "A move names no hex twice, and this one repeats {at}."
    NOT_NEIGHBOURS = "A move goes from hex to neighbouring hex, and {at} does not touch {to}."
    CLIFF = "Nothing enters the cliffs on {at}."
    SHORE_WALK = "There is no walk from shore to shore."
    LONG_SWIM = "A swim crosses only one water hex, however many fish there are."
    STOP_IN_WATER = "A move cannot stop in the water on {at}."
    TOO_FEW_ROPES = "Each jagged side costs a rope: this takes {need}, and you have {have}."
    TOO_FEW_FISH = "Each swim costs a fish: this takes {need}, and you have {have}."
    BEAR_BARS_THE_WAY = (
        "A bear on {at} bars the way. Each bear takes a fish to get past, so this takes {need}"
        " fish, and you have {have}."
    )
    NO_FISH_FOR_BEARS = "To stop on {at} you must arrive with one fish for each bear there."

    # Taking and fishing
    TAKE_WHERE_STOPPED = "After a move, only the explorer that moved may take, on {at}."
    NOTHING_TO_TAKE = "There is no {item} on {at}."
    RUCKSACK_FULL = "A rucksack holds {limit} items at most."
    FISHING_NEEDS_ROPE = "Fishing costs a rope, and you have none."
    NO_FISH_IN_SUPPLY = "There is no fish left in the supply."

    # Bears
    DIVERT_NEEDS_FISH = "Diverting a bear costs a fish, and you have none."
    BEAR_TO_SHORE = "A bear cannot be driven to the shore."
    BEAR_TO_BEARS = "A bear cannot be driven to {at}, which has two bears."
    BEAR_ON_TRAIL = "A bear cannot be driven back to {at}, which is on its trail."
    FLEE_FROM_BEAR = "Only an explorer on {at}, with the bear, may flee."
    FLEE_TO_BEAR = "A flight may not stop where there is a bear."
    AIRLIFT_LAST = "An air lift is only for an explorer that can neither divert nor flee."
