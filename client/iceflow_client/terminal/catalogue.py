"""The texts, from the catalogues that the page uses too."""

import json
import locale
import os
import re

from iceflow_client import WEB_FOLDER, RefusedError
from iceflow_protocol.events import EntrantView
from iceflow_protocol.text import printable
from iceflow_protocol.view import SeatView


class Catalogue:
    def __init__(self, language: str | None = None) -> None:
        """Load a language, such as "en" or "zh_TW"; by default, the machine's."""
        variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        asked = language or next(filter(None, variables), None) or locale.getlocale()[0] or ""
        self.language = "zh-Hant" if asked.lower().startswith(("zh", "chinese")) else "en"
        self._texts: dict[str, str] = {}
        for subject in (WEB_FOLDER / "locales" / self.language).glob("*.json"):
            self._texts |= json.loads(subject.read_bytes())

    def __call__(self, key: str, /, **values: object) -> str:
        """Look up a text and fill in its {names}. A `count` of 1 prefers the key "….one"."""
        template = (values.get("count") == 1 and self._texts.get(f"{key}.one")) or self._texts[key]
        return re.sub(r"\{(\w+)\}", lambda blank: printable(str(values.get(blank[1]))), template)

    def word(self, family: str, word: str) -> str:
        """Translate a word that comes from the server, which may know more of them."""
        return self._texts.get(f"{family}.{word}") or printable(word)

    def name(self, seat: SeatView | EntrantView) -> str:
        """Translate the name of one of the server's bots, which may end in a number."""
        name = seat.name or ""
        if not seat.level:
            return printable(name)
        animal, space, number = name.partition(" ")
        return self.word("bot", animal) + printable(space + number)

    def refusal(self, error: Exception) -> str:
        """Translate a server's refusal. The terminal's own errors are in words already."""
        if not isinstance(error, RefusedError) or f"refusal.{error.code}" not in self._texts:
            return str(error)
        words = {name: self.word(name, str(error.details.get(name))) for name in ("item", "side")}
        return self(f"refusal.{error.code}", **error.details | words)
