from collections import Counter

import pytest

from iceflow_server.engine import CHANCE, every_step, parse_step, play
from iceflow_server.records.diagram import write_diagram
from iceflow_server.table import choices_of
from tests.support.cases import CASES, replayed


@pytest.mark.parametrize("part", range(4))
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
