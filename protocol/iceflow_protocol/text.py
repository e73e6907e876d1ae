"""Keeps users' text harmless wherever it is shown: in a page, a terminal or a log."""

import unicodedata

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal

_QUOTED_CHARACTERS = 60
_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Formatting characters too, but emoji and several scripts are spelled with them.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def checked_name(text: str) -> str:
    """Return a player's name with its spaces tidied, or refuse it."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    visible = name.strip(_JOINERS + " ")
    if not visible or len(name) > limits.NAME_CHARACTERS or printable(name) != name:
        raise RefusalError(Refusal.BAD_NAME, limit=limits.NAME_CHARACTERS)
    return name


def quoted(text: str) -> str:
    """Return untrusted text in a form that is short and safe inside a message."""
    ellipsis = "..." if len(text) > _QUOTED_CHARACTERS else ""
    return f'"{printable(text[:_QUOTED_CHARACTERS])}{ellipsis}"'


def printable(text: str) -> str:
    """Spell out escape codes, line breaks and direction overrides, so that they do nothing."""
    return "".join(ascii(each)[1:-1] if _is_unsafe(each) else each for each in text)


def _is_unsafe(character: str) -> bool:
    return unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS
