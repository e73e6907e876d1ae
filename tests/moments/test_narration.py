"""The page and the terminal say the same of the same things."""

import json
from pathlib import Path

import pytest
from attrs import evolve

from iceflow_client.terminal.words import Words, dealt
from iceflow_protocol.shapes import structure, unstructure
from iceflow_protocol.show import Moment, Stakes
from iceflow_protocol.view import News, PlayedStep, View
from iceflow_server import moments
from iceflow_server import table as tables
from tests.support.cases import replayed
from tests.support.games import new_table
from tests.support.moments import SCENES
from tests.support.node import evaluate

CASES = json.loads((Path(__file__).parents[1] / "cases" / "narration.json").read_bytes())
VIEW = unstructure(tables.view_of(new_table(3).table)) | {
    "seats": CASES["seats"],
    "origin": {"step_count": 2, "seats": [{"kind": "person", "name": "Cy"}] * 3},
}
FILLING = {"step_count": 9, "start": 8, "weight": 1, "step": "", "seat": 1}
ON_THE_PAGE = """async (language, rows) => {
  globalThis.speak(language);
  const n = await import("./table/history/narration.js");
  const c = await import("./show/commentary/captions.js");
  const say = {
    results: (view, changes) => n.resultInWords({ ...view, ...changes }).join(" ").trim(),
    moments: c.momentInWords,
    stakes: c.stakesInWords,
    steps: (view, played) => `${n.playerOf(view, played, 9)} ${n.deed(played)}`,
    news: n.newsInWords,
  };
  return rows.map(([family, view, given]) => say[family](view, given));
}"""


def in_the_terminal(t, family, view, given):
    def shaped(data, cls):
        return structure(data, cls, unknown_keys="ignore")

    say = {
        "results": lambda _: t.headline(shaped(view | given, View), ()),
        "moments": lambda view: t.moment(view, shaped(given, Moment)),
        "stakes": lambda view: t.stakes(view, shaped(given, Stakes)),
        "steps": lambda view: t.deed(view, shaped(given, PlayedStep), 9),
        "news": lambda view: t.news(view, shaped(given, News)),
    }
    return say[family](shaped(view, View))


@pytest.fixture(scope="module")
def rows():
    """Each has a family, a view, what is to be told, and its words by language."""
    found = [
        (family, VIEW, given if family == "results" else FILLING | given, {"en": words})
        for family in ("results", "moments", "stakes", "steps", "news")
        for given, words in CASES[family]
    ]
    for scene in SCENES.values():
        seats = [{"kind": "person", "name": name} for name in scene["record"]["players"]]
        reading = moments.Reading.of(replayed(scene["record"]), 2, {})
        told = {each.kind: each for each in moments.read(reading, scene["steps"], {})[1]}
        last = evolve(told[scene["name"].partition(".")[0]], way=())
        found.append(("moments", VIEW | {"seats": seats}, unstructure(last), scene["captions"]))
    return found


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
async def test_both_clients_have_the_same_words_for_each_case(rows, language):
    words = Words(language)
    said = [in_the_terminal(words, *row[:3]) for row in rows]
    assert await evaluate(ON_THE_PAGE, language, [row[:3] for row in rows]) == said
    assert said == [row[3].get(language, text) for row, text in zip(rows, said, strict=True)]


@pytest.mark.parametrize("quick_start", [True, False])
async def test_no_player_is_credited_with_a_quick_starts_placements(quick_start):
    setup = new_table(quick_start=True).steps
    view = tables.view_of(new_table(quick_start=quick_start).table)
    turn = [
        PlayedStep("", 0, "fish"),
        PlayedStep("", 0, "draw"),
        PlayedStep("", 0, "place", to="B1"),
    ]
    script = """async (view, steps) => {
      const { dealt, lastTurnInWords } = await import("./table/history/narration.js");
      return [dealt(view, steps), lastTurnInWords(view, steps, 0)];
    }"""
    count, words = await evaluate(script, unstructure(view), [*map(unstructure, (*setup, *turn))])
    assert count == dealt(view, (*setup, *turn)) == len(setup) * quick_start
    assert (words == "Ada went fishing, then placed a floe on B1.") == quick_start
