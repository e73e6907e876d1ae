"""The codes that people read out to each other."""

import secrets

# No vowels, so that no code is a word, and no two that are easily misheard for each other.
_LETTERS = "BCFGHJKLMQRSTWXY"


def new_code(length: int = 5) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def normalised(code: str) -> str:
    """A code may be typed in any letter case."""
    return code.strip().upper()
