import re
import sys
from pathlib import Path

import attrs

from iceflow_protocol import codec, view
from iceflow_protocol.refusals import Refusal
from tests.support.commands import run

ROOT = Path(__file__).parents[1]
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
(RAW,) = re.findall(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)


async def test_the_protocols_example_plays_a_game_to_its_end(server):
    status, out, errors = await run(sys.executable, "-c", RAW, f"ws://127.0.0.1:{server.port}/ws")
    assert (status, errors) == (0, "")
    assert re.match(r"Result: .*reason", out)


async def test_the_example_bot_is_twenty_lines_and_plays_a_game_to_its_end(server):
    example = ROOT / "examples" / "westward.py"
    status, out, errors = await run(sys.executable, example, server.url)
    assert (status, errors, out[:7]) == (0, "", "Result(")
    assert len(list(filter(None, example.read_text().splitlines()))) <= 20


def test_the_protocols_page_names_every_message_field_and_refusal():
    messages = codec.REQUESTS | codec.REPLIES
    shapes = [*messages.values(), *filter(attrs.has, vars(view).values())]
    names = {field.name for shape in shapes for field in attrs.fields(shape)}
    names |= {*messages, *(refusal.code for refusal in Refusal)}
    assert names - set(re.findall(r"`(\w+)`", PROTOCOL)) == set()


def test_every_link_in_the_docs_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
