"""The product as people get it. These need the package index, for its dependencies."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from scripts.browser import chromium
from tests.support.browser import Guest
from tests.support.commands import check_two_bots_and_a_watcher_agree_on_a_win, hosting, run, seeded

ROOT = Path(__file__).parents[2]

# Downloads can be slow without being stuck.
pytestmark = pytest.mark.timeout(600)


async def succeed(*command, **options):
    status, out, errors = await run(*command, **options)
    assert status == 0, out + errors
    return out


async def wheel(folder):
    await succeed(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


async def git_url(_):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_installed_outside_the_checkout_it_hosts_plays_and_serves_its_page(tmp_path, source):
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    await succeed(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv")
    await succeed(*pip, "install", "--no-compile", await source(tmp_path / "dist"))
    iceflow = (scripts / "iceflow",)

    async with (
        hosting(tmp_path, iceflow=iceflow, env=seeded()) as (_, address),
        chromium() as browser,
    ):
        await check_two_bots_and_a_watcher_agree_on_a_win(tmp_path, address, iceflow)

        guest = await Guest.arrive(browser, address.rstrip("/").rpartition(":")[2])
        await guest.press("Play against a bot")
        await guest.page.get_by_role("button", name="Draw a floe").wait_for()
        assert (len(await guest.explorers()), guest.problems) == (6, [])
