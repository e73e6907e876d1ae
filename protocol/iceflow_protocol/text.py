"""Keeps users' text harmless wherever it is shown: in a page, a terminal or a log."""

import unicodedata
from collections.abc import Sequence

import regex

from iceflow_protocol import limits
from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import Reason, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Result

_QUOTED_CHARACTERS = 60
# Emoji and several scripts are spelled with joiners, and a region's flag with tags.
_UNSAFE = regex.compile(
    r"\U0001F3F4[\U000E0030-\U000E007A]{3,6}\U000E007F(*SKIP)(*FAIL)"
    r"|[[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]--[\p{Join_Control}\p{Prepended_Concatenation_Mark}\u180E]]",
    regex.V1,
)
# What comes along unseen when text is pasted: soft hyphens, hints for line breaks, direction marks.
_PASTED = regex.compile(r"[\u00AD\u061C\u200B\u200E\u200F\u2060\uFEFF]")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")
_RANKED = {
    "no_moves": "no explorer has moved for 20 rounds",
    "bots_alone": "bots alone have played 100 rounds",
    "too_long": "it has as many steps as a record holds",
    "as_it_stood": "it was stopped, with the lead shared",
    "forced_camp": "a seat that cannot win was forced into its third camp",
}


def checked_name(text: str) -> str:
    """Return a player's name with its spaces tidied, or refuse it."""
    return _checked(text, limits.NAME_CHARACTERS, Refusal.BAD_NAME)


def checked_chat(text: str) -> str:
    """Return a line of chat with its spaces tidied, or refuse it."""
    return _checked(text, limits.CHAT_CHARACTERS, Refusal.BAD_CHAT)


def checked_event_name(text: str) -> str:
    return _checked(text, limits.EVENT_NAME_CHARACTERS, Refusal.BAD_EVENT_NAME)


def checked_label(text: str) -> str:
    """Return what a device calls itself, or refuse it."""
    return _checked(text, limits.DEVICE_LABEL_CHARACTERS, ClubRefusal.BAD_LABEL)


def as_seen(text: str) -> str:
    """Return what is the same for names that look alike, and empty for one that cannot be seen."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", text)).casefold().split())


def result_in_words(result: Result, players: Sequence[str]) -> str:
    if result.winner is not None:
        return f"{printable(players[result.winner])} wins."
    if result.reason == "closed":
        return "The table was closed."
    if result.reason == "agreed":
        return "The game is drawn: the players agreed to it."
    return f"The game is ranked by position: {_RANKED.get(result.reason, quoted(result.reason))}."


def quoted(text: str) -> str:
    """Return untrusted text in a form that is short and safe inside a message."""
    ellipsis = "..." if len(text) > _QUOTED_CHARACTERS else ""
    return f'"{printable(text[:_QUOTED_CHARACTERS])}{ellipsis}"'


def printable(text: str) -> str:
    """Spell out escape codes, line breaks and direction overrides, so that they do nothing."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def _checked(text: str, limit: int, refusal: Reason) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", _PASTED.sub("", text)).split())
    if not as_seen(tidy) or len(tidy) > limit or printable(tidy) != tidy:
        raise RefusalError(refusal, limit=limit)
    return tidy
