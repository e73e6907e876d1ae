import pytest
from hypothesis import given
from hypothesis import strategies as st

from iceflow_server.engine import UnreadableStepError, parse_step

STEPS = [
    "station J2",
    "floe 7",
    "card 12",
    "place D1 2",
    "drift D4 S",
    "rotate D4 cw",
    "rotate D4 ccw",
    "draw",
    "recycle D8 S",
    "move J2 I2 H2 G2",
    "take G2 rope",
    "take G2 fish",
    "fish",
    "divert NE",
    "end",
]


@pytest.mark.parametrize("text", STEPS)
def test_a_step_is_written_as_it_is_read_whatever_its_case_and_spacing(text):
    for typed in (text, text.upper(), text.lower(), f"  {text.replace(' ', chr(9) + '  ')}\r\n"):
        assert str(parse_step(typed)) == text


def test_a_step_may_be_typed_in_full_width_letters():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "J2")
    assert str(parse_step(f"station\N{IDEOGRAPHIC SPACE}{wide}")) == "station J2"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "starts with one of"),
        ("jump J2", "starts with one of"),
        ("move J2", "move J2 I2 H2"),
        ("place D1 6", "0 to 5"),
        ("drift D4 E", "drift D4 S"),
        ("take G2 bear", "take G2 rope"),
        ("end now", "like this: end"),
        ("floe " + "9" * 5000, "floe 7"),
    ],
)
def test_unreadable_text_is_told_how_to_write_the_step(text, advice):
    with pytest.raises(UnreadableStepError, match=advice):
        parse_step(text)


@given(st.lists(st.sampled_from(" ".join(STEPS).split()) | st.text(max_size=3), max_size=4))
def test_any_text_is_a_step_or_unreadable(words):
    try:
        step = parse_step(" ".join(words))
    except UnreadableStepError as error:
        outcome = "\x1b" not in str(error)
    else:
        outcome = parse_step(str(step)) == step
    assert outcome
