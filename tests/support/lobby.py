"""The ways through the first screen and the waiting room, as a person takes them."""

from contextlib import asynccontextmanager

from playwright.async_api import expect


async def give_name(guest, name):
    await guest.page.locator(".ways .field input").fill(name)


async def gather(guest, name=None, *options):
    """Press "Play together", pick options by their labels, and return the table's code."""
    if name:
        await give_name(guest, name)
    await guest.use(guest.page.locator(".together"))
    await guest.page.wait_for_selector(".company .you")
    for option in options:
        async with arrangements(guest) as dialog:
            await guest.pick(option)
            await expect(dialog).to_have_attribute("aria-busy", "false")
    return guest.page.url.rpartition("=")[2]


async def add_bot(guest, level="normal"):
    async with _one_more_seated(guest), arrangements(guest) as dialog:
        await dialog.locator("select").select_option(level)
        await guest.use(dialog.locator("select").locator("../../button"))


async def share_screen(guest, name):
    async with _one_more_seated(guest):
        await guest.use(guest.page.locator(".company .empty button").last)
        await guest.page.locator("dialog input").fill(name)
        await guest.use(guest.page.locator("dialog form button"))


async def further(guest, page=None):
    """Go from the first screen to "More", and from there to a page such as "ratings"."""
    for each in filter(None, ("more", page)):
        await guest.use(guest.page.locator(f'nav a[href="?{each}"]'))


@asynccontextmanager
async def arrangements(guest):
    """Have the waiting room's "More" open."""
    await guest.use(guest.page.locator(".terms button").last)
    yield guest.page.locator(".arrangements")
    await guest.page.keyboard.press("Escape")


@asynccontextmanager
async def _one_more_seated(guest):
    empty = guest.page.locator(".company .empty")
    before = await empty.count()
    yield
    await expect(empty).to_have_count(before - 1)
