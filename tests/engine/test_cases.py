import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_server.engine import parse_step, play
from iceflow_server.records import report
from tests.support.cases import CASES, replayed


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_engine_agrees_with(case):
    position = replayed(case["record"])

    assert report(position) == case["expect"]
    for text in case["illegal"]:
        with pytest.raises(RefusalError):
            play(position, parse_step(text))
