from collections import Counter

import pytest
from attrs import evolve
from msgpack import unpackb

from iceflow_protocol import codec
from iceflow_protocol.replies import Choices
from iceflow_server import boards, engine
from iceflow_server.engine import CHANCE, RULES, Variant, every_step, parse_step, play, reach
from iceflow_server.engine.position import Acting, Encounter, Turn
from iceflow_server.engine.steps import Station
from iceflow_server.records.diagram import write_diagram
from iceflow_server.table import choices_of
from iceflow_server.table.views.choices import encoded_choices
from tests.support.cases import CASES, replayed
from tests.support.games import random_positions


@pytest.mark.parametrize("part", range(4))
@pytest.mark.slow
def test_each_choice_is_legal_and_its_preview_comes_true(part):
    for case in CASES[part::4]:
        position = replayed(case["record"])
        if position.to_act == CHANCE:
            continue
        choices = choices_of(position)
        assert [choice.step for choice in choices] == list(map(str, every_step(position)))
        for choice in choices:
            _check(choice, position)


def _check(choice, position):
    seat = position.seat
    before, after = write_diagram(position), write_diagram(play(position, parse_step(choice.step)))

    def more(name, item):
        return after["items"].get(name, {}).get(item, 0) - before["items"].get(name, {}).get(
            item, 0
        )

    rucksack = Counter(before["rucksacks"][seat]) + Counter(choice.gain)
    rucksack.subtract(choice.cost)
    assert rucksack == Counter(after["rucksacks"][seat])
    match choice.kind:
        case "drift" | "recycle":
            floe = before["floes"][choice.at]
            found = [name for name, each in after["floes"].items() if each == floe]
            assert found == ([choice.to] if choice.to else [])
        case "rotate" | "place":
            assert after["floes"][choice.at or choice.to]["turned"] == choice.turned
        case "divert":
            landed = [name for name in after["items"] if more(name, "bear") == 1]
            assert (more(choice.at, "bear"), landed) == (-1, [choice.to] if choice.to else [])
        case "move" | "flee" | "airlift" | "station":
            team = Counter(before["explorers"][seat]) + Counter([choice.to]) - Counter([choice.at])
            assert team == Counter(after["explorers"][seat])
            left = {name: more(name, "rope") for name in after["items"] if more(name, "rope")}
            assert left == (choice.ropes_left or {})


@pytest.mark.parametrize("rules", RULES)
def test_a_move_warns_of_just_what_playing_it_would_bring(rules):
    start = engine.start(Variant.of(rules, boards.load(), 3))
    warned = 0
    for position in random_positions(start, seed=rules, steps=500):
        seat = position.seat
        for choice in () if position.to_act == CHANCE else choices_of(position):
            if choice.kind not in ("move", "flee", "divert"):
                continue
            after = play(position, parse_step(choice.step))
            lifted = after.seat == seat and any(isinstance(s, Station) for s in every_step(after))
            newly = _exposed(after, seat) - _exposed(position, seat)
            assert choice.airlift == lifted
            assert set(choice.exposed or ()) == (newly if after.phase == Acting() else set())
            warned += bool(choice.exposed)
    assert warned > 10


def _exposed(position, seat):
    if position.rucksacks[seat].fish or position.supply.bear == position.board.stock.bear:
        return set()
    return {
        position.board.names[cell]
        for cell in position.explorers[seat]
        if not position.board.shore >> cell & 1
        and not reach(evolve(position, turn=Turn(seat), phase=Encounter((cell,))))
    }


def test_choices_go_on_the_wire_as_their_class_would_write_them():
    for case in CASES[::5]:
        position = replayed(case["record"])
        plain = encoded_choices(1, position)
        assert unpackb(plain) == unpackb(codec.encode(Choices(1, choices_of(position))))
