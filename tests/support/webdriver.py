"""Chromium, Firefox and WebKit as the machine has them, driven alike through WebDriver."""

import asyncio
import io
import os
import shutil
from contextlib import contextmanager

import zxingcpp
from PIL import Image
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import LOOK_AWAY

# Only a failure waits this long.
_PATIENCE_SECONDS = 60
_REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
_NOTE_ERRORS = """
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
"""
_AT_REST = """
return document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity)
"""
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def launched(engine):
    driver = ENGINES[engine]()
    try:
        yield driver
    finally:
        driver.quit()


def _program(*names):
    """Name the path, or Selenium would go to the internet for one."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"{names[0]} is not on the PATH")


def _chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    quiet = ("background-networking", "component-update", "sync", "quic", "dev-shm-usage")
    for flag in ("headless", "no-proxy-server", *(f"disable-{each}" for each in quiet)):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit():
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}


class Window:
    """Each call blocks, so it is made on a thread: the server shares the test's loop."""

    def __init__(self, driver, pictures):
        self._driver = driver
        self._pictures = pictures
        self._problems = []

    async def open(self, link=None, size=None):
        """With no link, reload."""

        def go():
            self._problems += self._driver.execute_script("return window.problems || []")
            if size:
                self._driver.set_window_size(*size)
            self._driver.get(link) if link else self._driver.refresh()
            self._driver.execute_script(_NOTE_ERRORS)

        await asyncio.to_thread(go)

    async def problems(self):
        return self._problems + await self.evaluate("window.problems || []")

    async def evaluate(self, expression):
        return await asyncio.to_thread(self._driver.execute_script, f"return {expression}")

    async def sees(self, selector, text=""):
        def shown(element):
            return text in element.get_property("textContent") and element.is_displayed()

        await self._until(selector, shown, f"is not shown with {text!r}")

    async def click(self, *selectors):
        def click(element):
            self._driver.execute_script(LOOK_AWAY)
            return element.is_enabled() and (element.click() or True)

        for selector in selectors:
            await self._until(selector, click, "cannot be clicked")

    async def type(self, selector, text):
        await self._until(selector, lambda each: each.send_keys(text) or True, "takes no text")

    async def scan(self):
        """Return what the QR code says, from its pixels."""

        def read(element):
            self._driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            found = zxingcpp.read_barcodes(Image.open(io.BytesIO(self._screenshot())))
            return found and found[0].text

        return await self._until(".qr", read, "cannot be scanned")

    async def picture(self, name):
        await self._until("body", lambda _: self._driver.execute_script(_AT_REST), "never rests")
        self._pictures.mkdir(parents=True, exist_ok=True)
        (self._pictures / f"{name}.png").write_bytes(await asyncio.to_thread(self._screenshot))
        sideways = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        assert await self.evaluate(sideways) <= 0, f"{name} scrolls sideways"

    def _screenshot(self):
        return self._driver.get_screenshot_as_png()

    async def _until(self, selector, outcome, fault):
        def attempt(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next(filter(None, map(outcome, found)), None)

        wait = WebDriverWait(self._driver, _PATIENCE_SECONDS, 0.1, _REDRAWN)
        return await asyncio.to_thread(wait.until, attempt, f"{selector} {fault}")
