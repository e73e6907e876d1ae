"""Real Chromium, which can reach nothing but this machine, under a name like any on a LAN."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, async_playwright

# Not localhost, which browsers treat as secure and give APIs that a LAN's pages do not have.
HOST = "iceflow.test"
Device = dict[str, Any]
_TOUCH = {"has_touch": True, "is_mobile": True}
PHONE: Device = {"viewport": {"width": 360, "height": 740}, **_TOUCH}
SIDEWAYS: Device = {"viewport": {"width": 740, "height": 360}, **_TOUCH}
DESKTOP: Device = {"viewport": {"width": 1366, "height": 768}}
FULL_HD: Device = {"viewport": {"width": 1920, "height": 1080}}
ULTRA_HD: Device = {"viewport": {"width": 3840, "height": 2160}}


@asynccontextmanager
async def chromium(address: str = "127.0.0.1") -> AsyncIterator[Browser]:
    """Launch the machine's Chromium, or else the one that Playwright downloads."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, filter(None, names))), None),
            args=[
                f"--host-resolver-rules=MAP {HOST} {address}, EXCLUDE localhost, MAP * ~NOTFOUND",
                "--no-proxy-server",
            ],
        )
        yield browser
        await browser.close()
