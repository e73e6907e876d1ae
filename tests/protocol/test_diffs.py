import copy

from hypothesis import given
from hypothesis import strategies as st

from iceflow_protocol.diffs import diff, patch

KEYS = st.sampled_from("abc")
MAPS = st.dictionaries(
    KEYS,
    st.recursive(
        st.integers(0, 2), lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner)
    ),
)


@given(MAPS, MAPS)
def test_a_diff_patches_the_old_into_the_new_and_leaves_the_old_alone(old, new):
    before = copy.deepcopy(old)
    assert patch(old, diff(old, new)) == new
    assert old == before


def test_a_diff_holds_only_what_changed():
    old = {"bag": 3, "floes": {"D4": {"id": 1, "turned": 0}, "D5": {"id": 2, "turned": 0}}}
    new = {"bag": 3, "floes": {"D4": {"id": 1, "turned": 5}}}
    assert diff(old, new) == {"floes": {"D4": {"turned": 5}, "D5": None}}
