import json
import re
from collections import Counter

import pytest

from iceflow_client import WEB_FOLDER
from iceflow_protocol.errors import Reason
from iceflow_protocol.options import OFFERS, Clock
from iceflow_server import boards
from iceflow_server.bots.play import LADDER

ENTRIES = {
    language.name: [
        entry
        for subject in language.iterdir()
        for entry in json.loads(subject.read_bytes(), object_pairs_hook=list)
    ]
    for language in WEB_FOLDER.glob("locales/*")
}
CATALOGUES = {language: dict(entries) for language, entries in ENTRIES.items()}
ENGLISH = CATALOGUES["en"]


def test_both_languages_are_there():
    assert CATALOGUES.keys() == {"en", "zh-Hant"}


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_key_is_given_twice(language):
    counts = Counter(key for key, _ in ENTRIES[language])
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_catalogue_has_every_key_with_the_same_blanks_and_marks(language):
    def blanks(catalogue):
        return {key: sorted(re.findall(r"\{\w+\}|†|\n", text)) for key, text in catalogue.items()}

    def without_english(key, text):
        """The server's own words for what is wrong with a record suit no other language."""
        foreign = language != "en" and key.startswith("record.")
        return text.replace("{problem}", "") if foreign else text

    expected = {key: without_english(key, text) for key, text in ENGLISH.items()}
    assert blanks(CATALOGUES[language]) == blanks(expected)


def test_every_refusal_is_in_the_catalogue_in_the_servers_words():
    reasons = [reason for family in Reason.__subclasses__() for reason in family]
    assert {key: text for key, text in ENGLISH.items() if key.startswith("refusal.")} == {
        f"refusal.{reason.code}": reason.value for reason in reasons
    }


def test_the_words_that_come_from_the_server_are_in_the_catalogue():
    words = [f"level.{level}" for level in LADDER]
    for board in map(boards.load, boards.names()):
        words += [f"board.name.{board.name}", *(f"island.{n}" for n in board.island_names.values())]
    for offer in OFFERS:
        plain = (str(value).lower() for value in offer.values if not isinstance(value, Clock))
        words += [f"new.{offer.name}", *(f"new.{offer.name}.{value}" for value in plain)]
    assert set(words) <= ENGLISH.keys()


def test_the_catalogue_has_every_text_that_a_client_names():
    files = [*(WEB_FOLDER / "src").rglob("*.js"), *WEB_FOLDER.parent.rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    families = "|".join({key.partition(".")[0] for key in ENGLISH})
    named = set(re.findall(rf'"((?:{families})\.[\w.]+)"', source))
    named -= {key.rpartition(".")[0] for key in ENGLISH}  # Families, of which a word picks one.
    assert named
    assert named <= ENGLISH.keys()


def test_the_first_load_names_no_text_that_only_a_section_brings():
    bundle = WEB_FOLDER / "bundle"
    later = ENGLISH.keys() - json.loads((bundle / "en.json").read_bytes()).keys()
    named = re.findall(r'"(\w+\.[\w.]+)"', (bundle / "page.js").read_text(encoding="utf-8"))
    assert later
    assert later & set(named) == set()
