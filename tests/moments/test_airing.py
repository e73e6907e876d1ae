"""Which moment the page airs when, and which sounds a step makes. No page is needed."""

from tests.support.node import evaluate

AIRED = """async (happenings, times) => {
  const { NO_STORY, ended, onAir, retold, stepped } = await import("./net/story.js");
  let story = { ...NO_STORY, old: 10 };
  for (const [now, what] of happenings) {
    if (what.moments) story = retold(story, { kept: story.moments.length, ...what }, now);
    else story = what.result ? ended(story, what, now) : stepped(story, what, []);
  }
  return times.map((now) => onAir(story, now)?.moment.kind ?? null);
}"""


def told(step_count, **weights):
    moments = [{"kind": k, "weight": w, "step_count": step_count} for k, w in weights.items()]
    return {"step_count": step_count, "moments": moments}


async def test_moments_take_turns_on_the_air_and_the_slightest_give_way():
    first, more = told(11, camp=55), told(12, ride=25, block=85, lead=35)
    aired = await evaluate(AIRED, [[0, first], [100, more]], [100, 2000, 4000, 9000])
    assert aired == ["camp", "block", "lead", None]


async def test_what_is_old_or_undone_is_not_aired_but_what_is_done_again_is():
    undo = {"step_count": 10, "options": {}}
    history = [[0, told(10, lead=35)], [10, told(11, camp=55)], [20, undo], [30, told(11, ride=25)]]
    aired = [await evaluate(AIRED, history[:count], [40]) for count in (1, 3, 4)]
    assert aired == [[None], [None], ["ride"]]


async def test_nothing_is_aired_over_the_end_of_a_game():
    over = {"step_count": 12, "result": {"winner": 0}}
    history = [[0, told(11, camp=55)], [10, over], [20, told(12, lead=35)]]
    assert await evaluate(AIRED, history, [30, 3000]) == ["result", "result"]


async def test_a_step_a_rope_a_swim_a_bear_a_camp_and_an_air_lift_sound_apart():
    hexes = {name: {"kind": "sea"} for name in ("B1", "B2", "B3", "B4")} | {"A2": {"kind": "camp"}}
    game = {"floes": {"B1": {}, "B2": {}, "B4": {}}, "items": {"B4": {"bear": 1}}}

    def move(*path, **cost):
        return {"kind": "move", "path": path, "to": path[-1], "cost": cost}

    steps = [move("B1", "B2"), move("B1", "B2", rope=1), move("B2", "B3", "B4", fish=1)]
    steps += [move("B2", "A2"), {"kind": "divert"}, {"kind": "airlift"}, {"kind": "end"}]
    script = """async (board, game, steps) => {
      const { cuesOf } = await import("./show/commentary/cues.js");
      return steps.map((played) => cuesOf(board, game, played).join(" "));
    }"""
    heard = await evaluate(script, {"hexes": hexes}, game, steps)
    assert heard == ["step", "rope", "swim bear", "step camp", "bear", "airlift", ""]
