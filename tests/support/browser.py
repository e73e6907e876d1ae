"""Real Chromium, and a player who plays any step in it by clicking."""

import json
import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

# Not localhost, which browsers treat as secure and give APIs that a LAN's pages do not have.
HOST = "iceflow.test"
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def installed_chromium():
    """Return the machine's Chromium, or None for the one that Playwright downloads."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=installed_chromium(),
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
            ],
        )
        yield browser
        await browser.close()


class Guest:
    """One person's browser, with its own storage."""

    def __init__(self, page, origin):
        self.page = page
        self.origin = origin
        self.problems = []
        page.on("pageerror", self.problems.append)
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on(
            "request", lambda sent: sent.url.startswith(origin) or self.problems.append(sent.url)
        )

    @classmethod
    async def arrive(cls, browser, port, link="", device=DESKTOP, tokens=None, **options):
        context = await browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        for code, token in (tokens or {}).items():
            await context.add_init_script(
                f"localStorage['iceflow.token.{code}'] = {json.dumps(token)}"
            )
        guest = cls(await context.new_page(), f"http://{HOST}:{port}/")
        await guest.page.goto(guest.origin + link)
        return guest

    async def press(self, name):
        await self.page.get_by_role("button", name=name).first.click()

    async def tap(self, name):
        await self.page.locator(f'.hex[data-hex="{name}"][role="button"]').click()

    async def sees(self, revision):
        await self.page.wait_for_selector(f'.match[data-revision="{revision}"][aria-busy="false"]')

    async def aim(self, choice):
        """Do all but the last click of a choice."""
        if choice.kind in ("move", "drift", "rotate", "recycle"):
            await self.tap(choice.at)
        if choice.kind in ("move", "flee", "airlift", "place"):
            await self.tap(choice.to)
        for _ in range(choice.turned if choice.kind == "place" else 0):
            await self.press("Turn the floe clockwise")

    async def play(self, choice):
        await self.aim(choice)
        if choice.kind in ("station", "drift") and choice.to:
            await self.tap(choice.to)
        else:
            await self.page.locator(f'button[data-step="{choice.step}"]').click()

    async def explorers(self):
        return sorted(
            await self.page.eval_on_selector_all(".explorer", "all => all.map(e => e.dataset.at)")
        )
