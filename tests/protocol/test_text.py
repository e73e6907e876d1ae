import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.text import checked_name, quoted

SCOTLAND = "\U0001f3f4" + "".join(chr(0xE0000 + ord(each)) for each in "gbsct\x7f")


@pytest.mark.parametrize(
    "name",
    [
        "Ada",
        "北極熊",
        "<b>x</b>",
        "[bold",
        "👩\u200d🚀",
        "x" * 24,
        SCOTLAND,
        "می\u200cروم",
        "ශ්\u200dරී",
        "\u2764\ufe0f",
    ],
)
def test_a_name_may_be_any_visible_text(name):
    assert checked_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u200d", "x" * 25, "\x1b[2J", "a\u202eb", "a\0", "\u3164", "\u2800", "a\U000e0067"],
)
def test_a_name_that_is_unseen_too_long_or_a_control_code_is_refused(name):
    with pytest.raises(RefusalError, match="1 to 24 characters"):
        checked_name(name)


def test_what_comes_unseen_with_pasted_text_is_dropped():
    assert checked_name("\ufeffA\u00add\u200ba\u200e") == "Ada"


def test_quoted_text_is_short_and_does_nothing_in_a_terminal():
    assert quoted("a\x1b\n\u202e") == r'"a\x1b\n\u202e"'
    assert len(quoted("x" * 10_000)) < 70
