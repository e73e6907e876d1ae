import pytest

from iceflow_server import boards
from iceflow_server.engine import IllegalStepError, Rule, Variant, start
from tests.support.positions import after, position

NEW = start(Variant.of(2, boards.load("bering"), 2))
STATIONED = after(NEW, "station J1, station J1, station J2, station J2, station J4, station J4")
PLACING = after(STATIONED, "floe 1, card 1")
HOME = "J7 J8 J8"
ON_H3 = f"H3 J1 J2 / {HOME}"
PLAIN = position("H3:1 H4:2 D4:3", ON_H3, items={"H4": {"fish": 1}, "J1": {"rope": 1}})
BARE = position("H3:1 H4:2", ON_H3, (0, 0))
SOURCES = "B1:1 C9:2 D1:3 E9:4 F1:5 G9:6 H1:7 I9:8"
SIXTEEN = " ".join(f"{'BC'[n % 2]}{2 + n // 2}:{9 + n}" for n in range(14)) + " D8:23 D2:24"
NO_BAG = position(f"{SOURCES} {SIXTEEN}".replace("H1", "H2"), f"D8 J1 J2 / {HOME}")
BEARS = {"H2": {"bear": 1}, "H1": {"bear": 2}}
BEAR = after(position("H3:1 H2:2 H1:3", ON_H3, (1, 2), items=BEARS), "move H3 H2")
CHASED = after(
    position("H3:1 H2:2 F3:3", "H3 J1 J2 / F3 J8 J8", items={"H2": {"bear": 1}}),
    "move H3 H2, divert SW",
)
LAST = position("B2:1", f"A4 A7 B2 / {HOME}")

BROKEN = {
    Rule.GAME_OVER: (LAST, "move B2 A2, end"),
    Rule.STATION_FIRST: (NEW, "draw"),
    Rule.FLOE_FIRST: (STATIONED, "station J5"),
    Rule.CARD_FIRST: (STATIONED, "floe 1, place D4 0"),
    Rule.PLACE_FIRST: (PLACING, "end"),
    Rule.BEAR_FIRST: (BEAR, "draw"),
    Rule.NO_DRAW_UNDER_WAY: (PLAIN, "floe 9"),
    Rule.NO_ENCOUNTER: (PLAIN, "divert N"),
    Rule.OFF_THE_BOARD: (PLAIN, "drift K1 N"),
    Rule.FLOE_ACTION_DONE: (PLAIN, "rotate H3 cw, draw"),
    Rule.FLOE_ACTION_OWED: (PLAIN, "end"),
    Rule.EXPLORER_ACTION_DONE: (PLAIN, "fish, move J1 I1 J2"),
    Rule.NOT_A_STATION: (NEW, "station J3"),
    Rule.PLACE_FULL: (NEW, "station J1, station J1, station J1"),
    Rule.CAMP_TAKEN: (position("B2:1", f"A2 A7 B2 / {HOME}"), "move B2 A2"),
    Rule.BAG_EMPTY: (NO_BAG, "draw"),
    Rule.NO_FREE_SOURCE: (position(SOURCES), "draw"),
    Rule.NOT_IN_BAG: (PLAIN, "draw, floe 1"),
    Rule.NOT_IN_DECK: (STATIONED, "floe 1, card 15, card 15"),
    Rule.NOT_WATER: (PLACING, "place E5 0"),
    Rule.NOT_A_SOURCE: (PLAIN, "draw, floe 9, card 1, place D2 0"),
    Rule.SETUP_ON_SOURCE: (PLACING, "place D1 0"),
    Rule.SETUP_TOUCHING: (PLACING, "place D4 0, floe 2, card 2, place D5 0"),
    Rule.NO_FLOE: (PLAIN, "rotate E5 cw"),
    Rule.RIVALS_FLOE: (position("D4:1", "J1 J1 J2 / D4 J8 J8"), "drift D4 S"),
    Rule.EMPTY_FLOE: (position("D4:1", option="own"), "drift D4 S"),
    Rule.NO_CURRENT: (PLAIN, "drift D4 N"),
    Rule.DRIFT_BLOCKED: (PLAIN, "drift H3 S"),
    Rule.BAG_NOT_EMPTY: (position("D8:1"), "recycle D8 S"),
    Rule.RECYCLE_OCCUPIED: (NO_BAG, "recycle D8 S"),
    Rule.RECYCLE_STAYS: (NO_BAG, "recycle D2 S"),
    Rule.NO_EXPLORER: (PLAIN, "move J7 I7 J8"),
    Rule.STAYS_IN_CAMP: (LAST, "move A4 B3 B2"),
    Rule.HEX_TWICE: (PLAIN, "move H3 H4 H3"),
    Rule.NOT_NEIGHBOURS: (PLAIN, "move H3 D4"),
    Rule.CLIFF: (PLAIN, "move H3 I3 J3"),
    Rule.SHORE_WALK: (PLAIN, "move J1 J2"),
    Rule.LONG_SWIM: (PLAIN, "move H3 G4 F4 F5"),
    Rule.STOP_IN_WATER: (PLAIN, "move H3 H2"),
    Rule.TOO_FEW_ROPES: (BARE, "move H3 H4"),
    Rule.TOO_FEW_FISH: (BARE, "move H3 I3 J2"),
    Rule.NO_FISH_FOR_BEARS: (
        position("H3:1 H2:2", ON_H3, (0, 0), items={"H2": {"bear": 1}}),
        "move H3 H2",
    ),
    Rule.TAKE_WHERE_STOPPED: (PLAIN, "move H3 H4, take J1 rope"),
    Rule.NOTHING_TO_TAKE: (PLAIN, "take J1 fish"),
    Rule.RUCKSACK_FULL: (position(rucksack=(2, 1), items={"J1": {"rope": 1}}), "take J1 rope"),
    Rule.FISHING_NEEDS_ROPE: (BARE, "fish"),
    Rule.NO_FISH_IN_SUPPLY: (position(items={"E5": {"fish": 13}}), "fish"),
    Rule.DIVERT_NEEDS_FISH: (
        after(
            position(
                "H3:1 H2:2 F3:3",
                "H3 J1 J2 / F3 J8 J8",
                items={"H2": {"bear": 1}},
                rucksacks=[{"fish": 1}, {}],
            ),
            "move H3 H2, divert SW",
        ),
        "divert N",
    ),
    Rule.BEAR_BARS_THE_WAY: (
        position(
            "H4:2:2 H3:1 H2:3", f"H4 J1 J2 / {HOME}", (1, 0), rules=2, items={"H3": {"bear": 1}}
        ),
        "move H4 H3 H2",
    ),
    Rule.BEAR_TO_SHORE: (BEAR, "divert SE"),
    Rule.BEAR_TO_BEARS: (BEAR, "divert N"),
    Rule.BEAR_ON_TRAIL: (CHASED, "divert NE"),
    Rule.FLEE_FROM_BEAR: (BEAR, "move J1 I1 J2"),
    Rule.FLEE_TO_BEAR: (BEAR, "move H2 H1"),
    Rule.AIRLIFT_LAST: (BEAR, "station J4"),
}


@pytest.mark.parametrize("rule", Rule, ids=lambda rule: rule.code)
def test_a_refusal_names_the_rule_that_is_broken(rule):
    start, steps = BROKEN[rule]
    legal, _, illegal = steps.rpartition(",")
    before = after(start, legal)

    with pytest.raises(IllegalStepError) as refusal:
        after(before, illegal)

    assert refusal.value.reason is rule
