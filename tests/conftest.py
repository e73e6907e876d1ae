import gc
import inspect
import multiprocessing
import tempfile

import pytest
from hypothesis import settings
from playwright.async_api import expect

from iceflow_server.bots.study.estimate import at_a_glance
from scripts.browser import chromium
from tests.support.browser import Guest
from tests.support.forks import CAN_FORK, warm_context
from tests.support.servers import serve

# The seeds that each folder's simulation runs, unless `--seeds` names others.
SEEDS = {"reliability": "0", "simulation": "0-2"}
# The options that make a single test longer. With one raised, there is no time limit.
LENGTHS = {
    "--requests": (70, "in one run of the club's simulation"),
    "--patience": (30.0, "seconds for the club to settle"),
    "--games": (2, "over which the moments are checked"),
    "--kills": (4, "how often the crash run kills a server"),
}

# As in a server's process. At the usual rate, the tests would spend much of their time collecting.
gc.set_threshold(50_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Only a failure waits this long.
expect.set_options(timeout=60_000)


def pytest_addoption(parser):
    parser.addoption("--seeds", help="for the simulations: one, or a range as 0-99")
    for name, (usual, meaning) in LENGTHS.items():
        parser.addoption(name, type=type(usual), default=usual, help=meaning)


def pytest_generate_tests(metafunc):
    usual = SEEDS.get(metafunc.definition.path.parent.name)
    if usual and "seed" in metafunc.fixturenames:
        first, _, last = (metafunc.config.getoption("--seeds") or usual).partition("-")
        seeds = range(int(first), int(last or first) + 1)
        runs = [pytest.param(seed, id=f"seed {seed}", marks=pytest.mark.slow) for seed in seeds]
        metafunc.parametrize("seed", runs)


def pytest_collection_modifyitems(config, items):
    longer = any(config.getoption(name) > usual for name, (usual, _) in LENGTHS.items())
    for item in items:
        if longer:
            item.add_marker(pytest.mark.timeout(0), append=False)
        if drives_a_client(item):
            item.add_marker(pytest.mark.slow)


def drives_a_client(item):
    in_a_terminal = item.path.parent.name == "terminal" and inspect.iscoroutinefunction(item.obj)
    return in_a_terminal or "browser" in item.fixturenames


def pytest_collection_finish():
    # All that has been imported stays to the end, so no search for garbage need walk it again.
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def workers_start_warm():
    """A server in a process of its own still spawns its workers, as it does for its users."""
    with pytest.MonkeyPatch.context() as patch:
        if CAN_FORK:
            context = warm_context()
            patch.setattr(multiprocessing, "get_context", lambda _: context)
        yield


@pytest.fixture(autouse=True)
def no_rest_after_costly_work(monkeypatch):
    """A server has each address rest for thrice the time of its work, and all tests are at one."""
    monkeypatch.setattr("iceflow_server.net.context._LOOP_SHARE", 1)
    monkeypatch.setattr("iceflow_server.runtime.lanes._THREAD_SHARE", 1)


@pytest.fixture(scope="session")
def states(tmp_path_factory):
    return tmp_path_factory.mktemp("states")


@pytest.fixture(autouse=True)
def own_state(states, monkeypatch):
    """Keeps the terminal's saved seats out of the developer's own folder."""
    monkeypatch.setenv("ICEFLOW_STATE", tempfile.mkdtemp(dir=states))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def study_at_a_glance(request, monkeypatch):
    """Every page that sees a game end asks for seconds of search, which tests/bots alone reads."""

    async def nothing_to_remark(*_):
        return None, 0

    async def no_luck(*_):
        return None

    monkeypatch.setattr("iceflow_server.hall.study.chances", at_a_glance)
    if request.path.parent.name != "bots":
        monkeypatch.setattr("iceflow_server.hall.study._worst_mistake", nothing_to_remark)
        monkeypatch.setattr("iceflow_server.hall.study._luck", no_luck)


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
