"""The show's logic, run without a page."""

from iceflow_client.terminal.screen.reminders import Reminders
from iceflow_protocol.looking import Scene
from iceflow_protocol.shapes import structure
from iceflow_server import table as tables
from tests.support.node import evaluate

SAMPLE = """async () => {
  const { BEATS, BEAT_MS, sceneAt } = await import("./screens/tv/sample.js");
  return [BEATS.length * BEAT_MS, sceneAt(BEATS.length - 1)];
}"""
WARNINGS = """async (cases) => {
  const { warningsDue } = await import("./show/commentary/calls.js");
  return cases.map(([left, seat, paused]) => {
    const clocks = { left: [left], since: 1000, running: 0, paused };
    return warningsDue({ game: { decision: { seat: 0 } }, seats: [seat], clocks }, 6000);
  });
}"""
ENDINGS = """async () => {
  const { fromSnapshot } = await import("./net/replica.js");
  const { onAir } = await import("./net/story.js");
  const [playing, over] = [undefined, { winner: 1 }].map((result) => ({ view: { result } }));
  return [[null, true], [fromSnapshot(playing, null)], [null], [fromSnapshot(over, null), true]]
    .map((how) => onAir(fromSnapshot(over, ...how).story, Date.now())?.moment.kind);
}"""
DEVICES = """async (navigators) => {
  Object.assign(globalThis, {
    document: { querySelector() {} }, matchMedia: () => ({}), addEventListener() {},
  });
  const awake = [];
  for (const [number, value] of navigators.entries()) {
    Object.defineProperty(globalThis, "navigator", { value, configurable: true });
    awake.push((await import(`./base/preferences.js?${number}`)).preferences.awake);
  }
  return awake;
}"""


async def test_the_sample_is_legal_has_a_bear_and_fishing_and_takes_under_a_minute():
    milliseconds, scene = await evaluate(SAMPLE)
    change = tables.rehearse(structure(scene, Scene, unknown_keys="refuse"), lambda _: 0)
    assert {"divert", "flee", "fish"} <= {played.kind for played in change.steps}
    assert [played.cost for played in change.steps if played.cost] == [{"rope": 1, "fish": 1}]
    assert change.table.game.position.winner == 0
    assert milliseconds < 60_000


async def test_a_persons_clock_warns_at_thirty_seconds_and_at_ten_or_at_once_if_it_is_lower():
    person, bot = {"kind": "person"}, {"kind": "bot"}
    cases = [(65_000, person), (25_000, person), (9000, person), (9000, bot), (9000, person, True)]
    assert await evaluate(WARNINGS, cases) == [[30_000, 50_000], [900, 10_000], [900], [], []]


def test_the_terminal_rings_for_a_decision_that_waits_and_for_a_low_clock():
    reminders = Reminders()
    rung = [now for now in range(300) if reminders.due(7, now, 300 - now)]
    assert rung == [45, 120, 240, 270, 290]
    assert not any(reminders.due(None, now, None) for now in range(300, 400))


async def test_an_ending_is_news_to_a_wall_that_opens_on_it_and_after_a_lost_link():
    assert await evaluate(ENDINGS) == ["result", "result", None, None]


async def test_the_screen_is_not_kept_on_by_default_where_that_would_stop_the_music():
    apple = {"vendor": "Apple Computer, Inc.", "maxTouchPoints": 5, "languages": []}
    devices = [apple, apple | {"audioSession": {}}, apple | {"vendor": "Google Inc."}]
    assert await evaluate(DEVICES, devices) == ["off", "on", "on"]
