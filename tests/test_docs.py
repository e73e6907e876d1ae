import re
import sys
from pathlib import Path

import attrs
import pytest

from iceflow.main import COMMANDS, iceflow
from iceflow_protocol import codec, events, view
from iceflow_protocol.errors import Reason
from iceflow_protocol.options import Options
from iceflow_protocol.refusals import Refusal
from tests.support.commands import run

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SUBJECTS = sorted(ROOT.glob("docs/protocol/*.md"))
PROTOCOL = "\n".join(
    page.read_text(encoding="utf-8") for page in (ROOT / "docs" / "protocol.md", *SUBJECTS)
)
(RAW,) = re.findall(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)


async def test_the_protocols_example_plays_a_game_to_its_end(server):
    status, out, errors = await run(sys.executable, "-c", RAW, f"ws://127.0.0.1:{server.port}/ws")
    assert (status, errors) == (0, "")
    assert re.match(r"Result: .*reason", out)


@pytest.mark.slow
async def test_the_example_bot_is_twenty_lines_and_plays_a_game_to_its_end(server):
    example = ROOT / "examples" / "westward.py"
    status, out, errors = await run(sys.executable, example, server.url)
    assert (status, errors, out[:7]) == (0, "", "Result(")
    assert len(list(filter(None, example.read_text().splitlines()))) <= 20


def rows_of(page):
    """Return the rows of a page's tables, each as the texts of its cells."""
    lines = (line for line in page.splitlines() if line.startswith("|"))
    return [[cell.strip() for cell in line.split("|")[1:]] for line in lines]


def names_in(text):
    return set(re.findall(r"`([\w-]+)`", text))


# What the page says once, above a table, of all the messages in it.
COMMON = {"id", "token", "table", "event", "key", "player", *attrs.fields_dict(Options)}


@pytest.mark.parametrize(("kind", "shape"), codec.REQUESTS.items())
def test_each_request_has_a_row_with_its_fields_and_no_others(kind, shape):
    rows = [cells for cells in rows_of(PROTOCOL) if cells[0] == f"`{kind}`"]
    fields = set(attrs.fields_dict(shape))
    assert any(fields - COMMON <= names_in(cells[1]) <= fields for cells in rows), fields


@pytest.mark.parametrize(("kind", "shape"), codec.REPLIES.items())
def test_each_reply_is_named_beside_its_fields(kind, shape):
    places = [*PROTOCOL.split("\n|"), *PROTOCOL.split("\n\n")]
    prose = (names_in(each.partition("\n|")[0]) for each in places)
    assert any({kind, *attrs.fields_dict(shape)} - {"id"} <= names for names in prose)


def test_the_protocols_page_names_every_field_of_a_view():
    shapes = filter(attrs.has, (*vars(view).values(), *vars(events).values()))
    assert {field.name for shape in shapes for field in attrs.fields(shape)} <= names_in(PROTOCOL)


def test_the_table_of_refusals_has_every_code_and_no_other():
    table = (ROOT / "docs" / "protocol" / "refusals.md").read_text(encoding="utf-8")
    listed = {
        code
        for first, *rest in rows_of(table)
        for code in names_in(" ".join(rest)) - names_in(first)
    }
    own = {refusal.code for refusal in Refusal}
    assert own <= listed <= {each.code for family in Reason.__subclasses__() for each in family}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_section_names_its_options_and_no_others(name):
    def options(command):
        below = (each for sub in getattr(command, "commands", {}).values() for each in options(sub))
        return {*below, *(o for each in command.params for o in each.opts if o.startswith("--"))}

    preamble, *sections = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8").split("\n## ")
    (section,) = (each for each in sections if re.match(rf"`iceflow {name}\b", each))
    named, shared = ({*re.findall(r"--\w[\w-]*", text)} for text in (section, preamble))
    assert options(iceflow.get_command(None, name)) <= named | shared
    in_tables = " ".join(cells[0] for cells in rows_of(section))
    assert {*re.findall(r"--\w[\w-]*", in_tables)} <= options(iceflow.get_command(None, name))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_a_heading_in_it(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for file, heading in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_page():
    def linked_from(page):
        targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
        return {page.parent / target for target in targets}

    assert set(PAGES) - linked_from(ROOT / "README.md") == {ROOT / "README.md", *SUBJECTS}
    assert set(SUBJECTS) <= linked_from(ROOT / "docs" / "protocol.md")
