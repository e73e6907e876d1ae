"""Real Chromium, which can reach nothing but this machine, under a name like any on a LAN."""

import json
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

# Not localhost, which browsers treat as secure and give APIs that a LAN's pages do not have.
HOST = "iceflow.test"
Device = dict[str, Any]
_TOUCH = {"has_touch": True, "is_mobile": True}
PHONE: Device = {"viewport": {"width": 360, "height": 740}, **_TOUCH}
SIDEWAYS: Device = {"viewport": {"width": 740, "height": 360}, **_TOUCH}
TABLET: Device = {"viewport": {"width": 1024, "height": 768}, **_TOUCH}
DESKTOP: Device = {"viewport": {"width": 1366, "height": 768}}
FULL_HD: Device = {"viewport": {"width": 1920, "height": 1080}}
ULTRA_HD: Device = {"viewport": {"width": 3840, "height": 2160}}

_WHOLE = ("chromium", "chromium-browser", "google-chrome")
# The same engine without the browser's own windows, which opens a page for half of the work.
_SHELL = ("chromium-headless-shell", "chrome-headless-shell")
# Or a graphics card is imitated, which costs more than drawing without one.
_NO_GPU = ("--disable-gpu", "--disable-software-rasterizer")
_FOLLOW = """async ([link, state]) => {
  history.pushState(state, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


@asynccontextmanager
async def chromium(address: str = "127.0.0.1", *, whole: bool = False) -> AsyncIterator[Browser]:
    """Launch the machine's Chromium, or else the one that Playwright downloads.

    A benchmark asks for the `whole` browser, as people have it. Tests take the cheapest there is.
    """
    names = (os.environ.get("CHROMIUM"), *(() if whole else _SHELL), *_WHOLE)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, filter(None, names))), None),
            args=[
                f"--host-resolver-rules=MAP {HOST} {address}, EXCLUDE localhost, MAP * ~NOTFOUND",
                "--no-proxy-server",
                *(() if whole else _NO_GPU),
            ],
        )
        yield browser
        await browser.close()


async def follow(page: Page, link: str, state: object = None) -> None:
    """Go to another screen as the page's own links do, which costs far less than loading it."""
    await page.evaluate(_FOLLOW, [link, state])


def having_saved(key: str, value: str) -> str:
    """Return an init script by which each page finds that it has saved something for its server."""
    return f"""document.addEventListener("readystatechange", () => {{
      const id = document.querySelector("meta[name=server]")?.content;
      if (id) localStorage[`iceflow@${{id}}.{key}`] = {json.dumps(value)};
    }}, {{ once: true }})"""
