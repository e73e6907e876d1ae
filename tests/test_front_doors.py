"""The server's packages are used from outside only by what their `__init__.py` exports.

import-linter cannot tell this: `from iceflow_server.engine import routes` names a function, and
it sees the module of the same name.
"""

import ast
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
# These are imported by name, so that a worker which needs none of them loads none.
ROOMS_WITH_DOORS = {
    "boards.picture",
    "bots.play",
    "bots.study",
    "bots.arena",
    "bots.guide",
    "store.club",
    "store.events",
    "store.recovery",
}


def trespasses(source, package):
    """Name what a module of some package imports from behind another's door."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name.startswith("iceflow_server."))
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("iceflow_server."):
            door = node.module.removeprefix("iceflow_server.")
            if door.partition(".")[0] == package:
                continue
            if "." in door and door not in ROOMS_WITH_DOORS:
                yield node.module
            elif hasattr(module := import_module(node.module), "__path__"):
                for name in (each.name for each in node.names):
                    if name not in module.__all__ and f"{door}.{name}" not in ROOMS_WITH_DOORS:
                        yield f"{node.module}.{name}"


def test_packages_use_each_other_only_through_their_front_doors():
    server, cli = ROOT / "server" / "iceflow_server", ROOT / "cli"
    packages = {path: path.relative_to(server).parts[0] for path in server.rglob("*.py")}
    found = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (*packages, *cli.rglob("*.py"))
        for name in trespasses(path.read_bytes(), packages.get(path))
    ]
    assert found == []


def test_a_way_round_a_door_is_found():
    source = (
        "from iceflow_server.hall.room import Room\nfrom iceflow_server.hall import Hall, rooms"
    )
    assert list(trespasses(source, "net")) == [
        "iceflow_server.hall.room",
        "iceflow_server.hall.rooms",
    ]
    assert list(trespasses(source, "hall")) == []
