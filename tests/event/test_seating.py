from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from iceflow_server.event.seating import refitted, seated, table_sizes
from iceflow_server.event.standings import points_for


def evening(count, preferred, rounds, seed):
    """Yield each round's seating and the points before it, with places that fall at random."""
    random, points, past = Random(seed), dict.fromkeys(range(count), 0), ()
    for _ in range(rounds):
        seating = seated(points, past, preferred, random.randrange)
        yield seating, dict(points), past
        for table in seating:
            places = random.sample(range(1, len(table) + 1), len(table))
            for person, won in zip(table, points_for(places), strict=True):
                points[person] += won
        past += seating


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


@pytest.mark.parametrize(
    ("count", "preferred", "sizes"),
    [
        (11, 4, [4, 4, 3]),
        (5, 4, [3, 2]),
        (7, 2, [3, 2, 2]),
        (4, 3, [2, 2]),
        (2, 4, [2]),
        (1, 4, []),
    ],
)
def test_tables_are_few_and_even(count, preferred, sizes):
    assert table_sizes(count, preferred) == sizes


@pytest.mark.parametrize("preferred", [2, 3, 4])
def test_no_count_leaves_anybody_out_or_alone(preferred):
    for count in range(2, 201):
        sizes = table_sizes(count, preferred)
        assert sum(sizes) == count
        assert 2 <= min(sizes) >= max(sizes) - 1
        assert sum(size > preferred for size in sizes) == (preferred == 2 and count % 2)


@settings(max_examples=25)
@given(st.integers(2, 200), st.integers(2, 4), st.integers(0, 999))
@example(2, 4, 0)
@example(200, 4, 0)
@example(199, 2, 0)
def test_all_are_seated_once_a_room_with_space_has_no_repeats_and_starts_are_shared(
    count, preferred, seed
):
    for seating, _, past in evening(count, preferred, 3, seed):
        assert sorted(chain(*seating)) == list(range(count))
        assert sorted(map(len, seating), reverse=True) == table_sizes(count, preferred)
        assert count < 20 or not repeats(past + seating)
        starts = Counter(table[0] for table in past)
        assert all(starts[table[0]] == min(starts[each] for each in table) for table in seating)


@pytest.mark.parametrize("seed", range(20))
def test_sixteen_at_tables_of_four_meet_nobody_twice_in_three_rounds(seed):
    assert not repeats(chain(*(seating for seating, _, _ in evening(16, 4, 3, seed))))


@pytest.mark.parametrize("seed", range(5))
def test_where_repeats_cannot_be_avoided_they_are_as_few_as_can_be(seed):
    # Each table of four has two who came from the same one of three tables.
    assert repeats(chain(*(seating for seating, _, _ in evening(11, 4, 2, seed)))) == 2


@pytest.mark.parametrize("seed", range(5))
def test_winners_meet_winners(seed):
    *_, (seating, points, _) = evening(16, 4, 2, seed)
    assert [{points[each] for each in table} for table in seating] == [{12}, {8}, {4}, {0}]


@pytest.mark.parametrize("count", [5, 7, 11, 15])
@pytest.mark.parametrize("seed", range(4))
def test_an_odd_count_in_pairs_takes_turns_at_the_table_of_three(count, seed):
    turns = Counter(dict.fromkeys(range(count), 0))
    for seating, _, past in evening(count, 2, 5, seed):
        turns.update(next(table for table in seating if len(table) == 3))
        assert max(turns.values()) - min(turns.values()) <= 1
        # The last three to have their turn may have met.
        assert count < 15 or repeats(past + seating) <= 3 * (len(past) >= 3 * 7)


def test_a_draft_that_was_arranged_is_disturbed_as_little_as_will_do():
    draft = ((0, 1, 2, 3), (4, 5, 6))
    assert refitted(draft, range(8), 4) == ((0, 1, 2, 3), (4, 5, 6, 7))
    assert refitted(draft, [0, 1, 2, 3, 4, 5], 4) == ((0, 1, 2), (4, 5, 3))
    assert refitted(draft, range(9), 4) == ((0, 1, 2), (4, 5, 6), (3, 7, 8))
    assert refitted(draft, [4], 4) == ()
