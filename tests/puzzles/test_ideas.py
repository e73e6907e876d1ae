from collections import Counter
from typing import get_args

import pytest

from iceflow_client.terminal.words import Words
from iceflow_server import puzzles
from iceflow_server.puzzles.ideas import Idea

# The theme is worked out apart, from every step of the shipped solution.
THEMES = {
    "ride": {"ride"},
    "bridge": {"ride", "drift"},
    "rotate": {"rotate"},
    "carry_off": {"ride", "drift"},
    "jag": {"rotate"},
    "bear": {"bear"},
}


@pytest.mark.slow
def test_the_idea_of_each_shipped_solution_is_a_thing_that_it_does():
    found = Counter()
    for puzzle in puzzles.shipped():
        idea = puzzles.idea_of(puzzle, puzzle.solution)
        found[idea] += 1
        assert (idea in ("carry_off", "jag", "bear", "stand")) == (puzzle.goal == "stop")
        assert idea not in THEMES or THEMES[idea] & set(puzzle.themes), puzzle.id
        assert idea != "stand" or any(step.startswith("move") for step in puzzle.solution)
    assert found.keys() >= set(get_args(Idea)) - {"route"}
    assert found["route"] < 0.05 * found.total(), "nearly every puzzle turns on a floe or a bear"


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_each_idea_has_a_sentence_of_its_own(language):
    t = Words(language)
    assert len({t(f"puzzle.idea.{idea}") for idea in get_args(Idea)}) == len(get_args(Idea))
