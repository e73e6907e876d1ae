"""What is common to the files that people bring: records and boards."""

import json
import unicodedata
from collections import Counter
from typing import Any

from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import quoted


class FileError(IceflowError):
    """A file does not hold one JSON object."""

    def __init__(self, problem: str, cause: str = "foreign", /, **details: str | int) -> None:
        super().__init__(problem)
        self.cause, self.details = cause, details


def read_object(content: bytes, *, unique_keys: bool = False) -> dict[str, Any]:
    """Read a JSON object in UTF-8, UTF-16 or UTF-32."""
    if not content.strip():
        raise FileError("the file is empty", "empty")
    try:
        data = json.loads(content, object_pairs_hook=_with_unique_keys if unique_keys else None)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise FileError(
            f"not JSON: {error.msg.removesuffix(' at')} at {place}",
            "not_json",
            line=error.lineno,
            column=error.colno,
        ) from None
    except UnicodeDecodeError:
        problem = "not text in UTF-8 or UTF-16: another kind of file, or in another encoding"
        raise FileError(problem, "not_text") from None
    except (RecursionError, ValueError):
        raise FileError("it is nested too deeply or has a huge number") from None
    if not isinstance(data, dict):
        raise FileError("it must be one JSON object")
    return data


def plain_word(text: str) -> str:
    """Forgive the letter case, width and spacing of a fixed word."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def _with_unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        problem = f"the key {quoted(key)} is given twice in one object"
        raise FileError(problem, "key_twice", key=quoted(key))
    return data
