"""What a TV picks, and how it lays boards out. Neither needs a page."""

from itertools import combinations

from tests.support.node import evaluate

MINUTE, HOUR = 60, 3600
EACH = """async (module, name, cases) => {
  const all = await import(`./screens/tv/${module}.js`);
  return cases.map((given) => all[name](...given) ?? null);
}"""


def table(code, people=2, status="playing", idle=0, attended=True, **more):
    seats = [{"kind": "person"}] * people + [{"kind": "bot"}] * (2 - people)
    result = {"result": {"reason": "camps"}} if status == "finished" else {}
    listed = {"code": code, "number": ord(code[0]), "status": status, "seats": seats}
    return listed | {"idle_seconds": idle, "attended": attended} | result | more


def event(code, entrants, status="open", idle=0):
    return {"code": code, "status": status, "entrants": entrants, "idle_seconds": idle}


FAMILY, STRAY, DEAD = table("FAMILY"), table("STRAY", 1), table("DEAD", idle=200, attended=False)
WON = table("WON", status="finished", idle=MINUTE)
PODIUM, TRIAL = event("PODIUM", 8, "finished", 10 * MINUTE), event("TRIAL", 0)
# Each has all that is listed, what is on, and what is then shown.
CASES = {
    "an abandoned game is not worth the screen": ([DEAD], "", ""),
    "several people come before one with a bot": ([FAMILY, STRAY], "STRAY", "FAMILY"),
    "one with a bot comes before bots alone": ([table("BOTS", 0), STRAY], "BOTS", "STRAY"),
    "somebody gathering needs the code": ([STRAY, table("NEW", 1, "open")], "STRAY", "NEW"),
    "but not during people's game": ([FAMILY, table("NEW", 2, "open")], "FAMILY", "FAMILY"),
    "games that are as good share it": ([FAMILY, table("OTHER"), STRAY], "", "FAMILY OTHER"),
    "a long think loses nobody their place": (
        [FAMILY, table("SLOW", idle=6 * MINUTE)],
        "FAMILY SLOW",
        "FAMILY SLOW",
    ),
    "sleeping phones do not either": ([FAMILY | {"attended": False}, STRAY], "FAMILY", "FAMILY"),
    "a game left open gives way": ([FAMILY | {"idle_seconds": 900}, STRAY], "FAMILY", "STRAY"),
    "a result has its moment": ([WON | {"idle_seconds": 3}, FAMILY], "WON", "WON"),
    "also on a wall": ([WON | {"idle_seconds": 3}, FAMILY], "FAMILY WON", "FAMILY WON"),
    "it stays for anything less": ([WON, STRAY, TRIAL, table("NEW", 1, "open")], "WON", "WON"),
    "and goes for something as good": ([WON, FAMILY], "WON", "FAMILY"),
    "an old one goes for anything": ([WON | {"idle_seconds": 4 * HOUR}, STRAY], "WON", "STRAY"),
    "a closed table has none": ([WON | {"result": {"reason": "closed"}}], "WON", ""),
    "entrants come before an empty event": ([event("REAL", 1, idle=HOUR), TRIAL], "TRIAL", "REAL"),
    "and more before fewer": ([event("FEW", 2), event("MANY", 9, idle=99)], "FEW", "MANY"),
    "an empty event hides no family": ([TRIAL, FAMILY], "TRIAL", "FAMILY"),
    "check-in comes before warming up": ([event("REAL", 5), FAMILY], "FAMILY", "REAL"),
    "one made hours ahead is shown": ([event("REAL", 0, idle=7 * HOUR)], "", "REAL"),
    "a long round keeps its event on": (
        [event("REAL", 8, "playing", HOUR), table("ONE", event="REAL"), FAMILY],
        "REAL",
        "REAL",
    ),
    "an abandoned event does not": ([event("REAL", 8, "playing", HOUR), FAMILY], "REAL", "FAMILY"),
    "a deleted event's games go on": ([table("ONE", event="GONE")], "GONE", "ONE"),
    "a podium stays for anything less": ([PODIUM, TRIAL, STRAY], "PODIUM", "PODIUM"),
    "and goes for people's game": ([PODIUM, FAMILY], "PODIUM", "FAMILY"),
    "but not at once": ([PODIUM | {"idle_seconds": 20}, FAMILY], "PODIUM", "PODIUM"),
    "a past event is not brought back": ([PODIUM], "", ""),
}


async def test_the_tv_picks_its_programme_as_a_person_would():
    def given(listed, on, _):
        tables = [each for each in listed if "seats" in each]
        events = [each for each in listed if each not in tables]
        at_tables = set(on.split()) <= {each["code"] for each in tables}
        programme = {"tables": on.split()} if at_tables else {"event": on, "tables": []}
        return {"tables": tables, "events": events}, programme

    picked = await evaluate(EACH, "programme", "nextOn", [given(*each) for each in CASES.values()])
    shown = [each.get("event") or " ".join(each["tables"]) for each in picked]
    assert dict(zip(CASES, shown, strict=True)) == {name: each[2] for name, each in CASES.items()}


async def test_a_result_is_left_only_for_a_rematch_that_has_begun():
    fresh, waiting = WON | {"idle_seconds": 3}, table("AGAIN", status="open")
    cases = [(WON, None), (WON, waiting), (fresh, FAMILY), (WON, FAMILY), (fresh, WON)]
    assert await evaluate(EACH, "programme", "leavesFor", cases) == [False] * 3 + [True] * 2


async def test_boards_fill_most_of_the_screen_and_none_covers_another():
    width, height = 1900, 900
    cases = [(count, {"width": width, "height": height}, 0.78) for count in range(2, 13)]
    for count, boxes in enumerate(await evaluate(EACH, "tiling", "tiled", cases), 2):
        spans = [(b["x"], b["x"] + b["width"], b["y"], b["y"] + b["height"]) for b in boxes]
        assert len(spans) == count
        assert all(0 <= w < e <= width and 0 <= n < s <= height for w, e, n, s in spans)
        for (w, e, n, s), (w2, e2, n2, s2) in combinations(spans, 2):
            assert e <= w2 or e2 <= w or s <= n2 or s2 <= n
        assert boxes[0]["width"] == max(each["width"] for each in boxes)
        assert sum(b["width"] * b["height"] for b in boxes) > 0.6 * width * height


async def test_the_caption_goes_to_what_matters_most_and_does_not_flit():
    lit = {"code": "A", "since": 0}
    cases = {
        "A": [({"A": 20, "B": 50}, lit, 1000), ({"A": 20, "B": 20}, lit, 9000)],
        "B": [
            ({"A": 0, "B": 10}, None, 0),
            ({"A": 20, "B": 50}, lit, 9000),
            ({"A": 50, "B": 100}, lit, 1000),
            ({"B": 0}, lit, 1000),
        ],
    }
    for code, given in cases.items():
        assert {each["code"] for each in await evaluate(EACH, "tiling", "spotlight", given)} == {
            code
        }
