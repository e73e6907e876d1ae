"""Keeps users' text harmless wherever it is shown: in a page, a terminal or a log."""

import unicodedata
from collections.abc import Sequence

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Result

_QUOTED_CHARACTERS = 60
_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Formatting characters too, but emoji and several scripts are spelled with them.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_DRAWS = {
    "no_moves": "no explorer has moved for 20 rounds",
    "bots_alone": "bots alone have played 100 rounds",
    "too_long": "it has as many steps as a record holds",
    "agreed": "the players agreed to it",
    "forced_camp": "a seat that cannot win was forced into its third camp",
    "closed": "the table was closed",
}


def checked_name(text: str) -> str:
    """Return a player's name with its spaces tidied, or refuse it."""
    return _checked(text, limits.NAME_CHARACTERS, Refusal.BAD_NAME)


def checked_chat(text: str) -> str:
    """Return a line of chat with its spaces tidied, or refuse it."""
    return _checked(text, limits.CHAT_CHARACTERS, Refusal.BAD_CHAT)


def result_in_words(result: Result, players: Sequence[str]) -> str:
    if result.winner is not None:
        return f"{printable(players[result.winner])} wins."
    return f"The game is drawn: {_DRAWS.get(result.reason, quoted(result.reason))}."


def quoted(text: str) -> str:
    """Return untrusted text in a form that is short and safe inside a message."""
    ellipsis = "..." if len(text) > _QUOTED_CHARACTERS else ""
    return f'"{printable(text[:_QUOTED_CHARACTERS])}{ellipsis}"'


def printable(text: str) -> str:
    """Spell out escape codes, line breaks and direction overrides, so that they do nothing."""
    return "".join(ascii(each)[1:-1] if _is_unsafe(each) else each for each in text)


def _checked(text: str, limit: int, refusal: Refusal) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    if not tidy.strip(_JOINERS + " ") or len(tidy) > limit or printable(tidy) != tidy:
        raise RefusalError(refusal, limit=limit)
    return tidy


def _is_unsafe(character: str) -> bool:
    return unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS
