import multiprocessing

import pytest
from hypothesis import settings
from playwright.async_api import expect

from iceflow_server.bots.study.estimate import at_a_glance
from scripts.browser import chromium
from tests.support.browser import Guest
from tests.support.forks import CAN_FORK, warm_context
from tests.support.servers import serve

# Their tests start processes or play whole games.
SLOW_FOLDERS = {
    "api",
    "bench",
    "bots",
    "cli",
    "engines",
    "reliability",
    "simulation",
    "terminal",
    "web",
}
SIMULATED = {"reliability", "simulation"}
# The options that lengthen a run. Where one makes a single test longer, there is no time limit.
LENGTHS = {
    "--seeds": ("0-2", "for the simulations: one, or a range as 0-99"),
    "--requests": (70, "in one run of the club's simulation"),
    "--patience": (30.0, "seconds for the club to settle"),
    "--games": (2, "over which the moments are checked"),
    "--kills": (4, "how often the crash run kills a server"),
}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Only a failure waits this long.
expect.set_options(timeout=60_000)


def pytest_addoption(parser):
    for name, (usual, meaning) in LENGTHS.items():
        parser.addoption(name, type=type(usual), default=usual, help=meaning)


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames and metafunc.definition.path.parent.name in SIMULATED:
        first, _, last = metafunc.config.getoption("--seeds").partition("-")
        seeds = range(int(first), int(last or first) + 1)
        metafunc.parametrize("seed", seeds, ids=lambda seed: f"seed {seed}")


def pytest_collection_modifyitems(config, items):
    # More seeds make more tests, and none of them longer.
    longer = any(config.getoption(name) > LENGTHS[name][0] for name in LENGTHS.keys() - {"--seeds"})
    for item in items:
        if longer:
            item.add_marker(pytest.mark.timeout(0), append=False)
        if item.path.parent.name in SLOW_FOLDERS or "arrive" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def workers_start_warm():
    """A server in a process of its own still spawns its workers, as it does for its users."""
    with pytest.MonkeyPatch.context() as patch:
        if CAN_FORK:
            context = warm_context()
            patch.setattr(multiprocessing, "get_context", lambda _: context)
        yield


@pytest.fixture(autouse=True)
def own_state(tmp_path_factory, monkeypatch):
    """Keeps the terminal's saved seats out of the developer's own folder."""
    monkeypatch.setenv("ICEFLOW_STATE", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def study_at_a_glance(request, monkeypatch):
    """Every page that sees a game end asks for seconds of search, which tests/bots alone reads."""

    async def nothing_to_remark(*_):
        return None, 0, None

    monkeypatch.setattr("iceflow_server.hall.study.chances", at_a_glance)
    if request.path.parent.name != "bots":
        monkeypatch.setattr("iceflow_server.hall.study.Study._review", nothing_to_remark)


@pytest.fixture
async def server(tmp_path):
    async with serve(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as shared:
        yield shared


@pytest.fixture
async def arrive(browser):
    """Opens pages in Chromium, and fails the test if any logs an error or asks another host."""
    guests = []

    async def open_page(server, link="", kind=Guest, **options):
        guests.append(await kind.arrive(browser, server.port, link, **options))
        return guests[-1]

    yield open_page
    problems = [problem for guest in guests for problem in guest.problems]
    for context in browser.contexts:
        await context.close()
    assert problems == []
