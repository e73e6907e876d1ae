"""The page's logic, run without a page."""

import json

import pytest

from tests.support.node import call, evaluate
from tests.support.streams import random_game_as_heard

REPLAY = """
async (heard) => {
  const { applied, fromSnapshot } = await import("./net/replica.js");
  const views = {};
  let replica = null;
  for (const message of JSON.parse(heard)) {
    if (message.type === "snapshot") replica = fromSnapshot(message, replica);
    else if (replica) replica = applied(replica, message);
    if (replica) views[replica.seq] = replica.view;
  }
  const gap = applied(replica, { type: "diff", seq: replica.seq + 2, patch: {}, steps: [] });
  return JSON.stringify([views, replica.steps.length - replica.view.step_count, gap]);
}
"""


@pytest.mark.parametrize(("players", "floes"), [(2, "own"), (4, "free")])
async def test_snapshot_plus_diffs_equals_a_fresh_snapshot_in_javascript(server, players, floes):
    heard, fresh = await random_game_as_heard(server, players, floes)
    views, missing_steps, after_a_gap = json.loads(await evaluate(REPLAY, json.dumps(heard)))
    assert [views[str(each["seq"])] for each in fresh] == [each["view"] for each in fresh]
    assert (missing_steps, after_a_gap) == (0, None)


async def test_a_place_with_two_prices_is_never_played_by_a_tap():
    by_rope, by_fish = ({"step": way, "kind": "move", "at": "H3", "to": "H4"} for way in "ab")
    aimed = {"origin": "H3", "target": "H4", "turned": 0}
    assert (await call("board/model/selection", "tap", [by_rope], aimed, "H4"))["play"] == by_rope
    assert await call("board/model/selection", "tap", [by_rope, by_fish], aimed, "H4") == {
        "selection": aimed
    }
    assert await call("board/model/selection", "buttons", [by_rope, by_fish], aimed) == [
        by_rope,
        by_fish,
    ]


async def test_only_the_piece_that_moved_slides_and_floes_turn_the_short_way():
    before = {"explorers": [["H3", "J1", "J2"]], "degrees": {"7": 0}}
    game = {"explorers": [["G2", "H3", "J1"]], "floes": {"H3": {"id": 7, "turned": 5}}}
    tracked = await call("board/motion/tracking", "track", before, game)
    assert tracked == {"explorers": [["H3", "J1", "G2"]], "degrees": {"7": -60}}
