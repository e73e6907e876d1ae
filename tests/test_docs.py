import re
import sys
from pathlib import Path

import attrs
import pytest

from iceflow_protocol import codec, view
from iceflow_protocol.refusals import Refusal
from tests.support.commands import run

ROOT = Path(__file__).parents[1]
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
RAW, WITH_THE_PACKAGE = re.findall(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)


@pytest.mark.parametrize("example", [RAW, WITH_THE_PACKAGE], ids=["raw", "with the package"])
async def test_the_protocols_example_plays_a_game_to_its_end(server, example):
    status, out, errors = await run(
        sys.executable, "-c", example, f"ws://127.0.0.1:{server.port}/ws"
    )
    assert (status, errors) == (0, "")
    assert re.match(r"Result: .*reason", out)


def test_the_protocols_page_names_every_message_field_and_refusal():
    messages = codec.REQUESTS | codec.REPLIES
    shapes = [*messages.values(), *filter(attrs.has, vars(view).values())]
    names = {field.name for shape in shapes for field in attrs.fields(shape)}
    names |= {*messages, *(refusal.code for refusal in Refusal)}
    assert names - set(re.findall(r"`(\w+)`", PROTOCOL)) == set()


def test_every_link_in_the_docs_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
