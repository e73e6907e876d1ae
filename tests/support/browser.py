"""Players who play any step in a real browser: by mouse, by touch or by keyboard."""

import re
from random import Random

from playwright.async_api import expect

from iceflow_client import connect
from iceflow_server import engine
from iceflow_server.bots.play import LEVELS
from iceflow_server.table import choices_of
from scripts.browser import DESKTOP, HOST, follow, having_saved
from tests.support.boards import first_position

EXPLORER_ACTIONS = {"move", "take", "fish"}
LOOK_AWAY = "document.body.dispatchEvent(new MouseEvent('click', { detail: 1, clientX: -99 }))"
# However busy the machine is, the next taps come 600 ms apart.
QUICK_FINGER = """() => {
  const [stamps, start] = [new WeakMap(), performance.now() + 10_000];
  let taps = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { configurable: true, get() {
    if (!stamps.has(this)) stamps.set(this, start + 600 * taps++);
    return stamps.get(this);
  } });
}"""


class Guest:
    """One person's browser, with its own storage."""

    def __init__(self, page, origin, touch):
        self.page = page
        self.origin = origin
        self.touch = touch
        self.problems = []
        page.on("pageerror", self.problems.append)
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on(
            "request",
            lambda sent: (
                sent.url.removeprefix("blob:").startswith((origin, "data:"))
                or self.problems.append(sent.url)
            ),
        )

    @classmethod
    async def arrive(
        cls, browser, port, link="", device=DESKTOP, tokens=None, origin=None, **options
    ):
        context = await browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        for code, token in (tokens or {}).items():
            await context.add_init_script(having_saved(f"token.{code}", token))
        guest = cls(
            await context.new_page(), origin or f"http://{HOST}:{port}/", "has_touch" in device
        )
        await guest.page.goto(guest.origin + link)
        return guest

    async def follow(self, link):
        """Go to another screen without loading the page again."""
        await follow(self.page, link)

    def forgive_lost_links(self):
        """The browser itself logs each attempt to reconnect that fails, and each request cut."""
        lost = re.compile("WebSocket connection|net::ERR_(EMPTY_RESPONSE|CONNECTION_)")
        self.problems = [each for each in self.problems if not lost.search(str(each))]

    async def use(self, control):
        """Press a control on purpose, which the page must not take for half of a double tap."""
        await self.page.evaluate(LOOK_AWAY)
        await (control.tap() if self.touch else control.click())

    async def double_tap(self, control, between=None):
        """Tap one spot twice, the second time on whatever has come there after `between()`."""
        await control.scroll_into_view_if_needed()
        box = await control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        await self.page.evaluate(LOOK_AWAY)
        await self.page.evaluate(QUICK_FINGER)
        await tap(*spot)
        if between:
            await between()
        await tap(*spot)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    async def press(self, *names):
        for name in names:
            await self.use(self.button(name))

    async def pick(self, option):
        await self.use(self.page.get_by_role("radio", name=option, exact=True).first)

    async def tap(self, *hexes):
        for name in hexes:
            await self.use(self.page.locator(f'.hex[data-hex="{name}"]'))

    async def drag(self, start, end):
        """Carry what is on one hex to another, by finger or by mouse."""
        boxes = [
            await self.page.locator(f'[data-hex="{at}"]').bounding_box() for at in (start, end)
        ]
        spots = [{"x": at["x"] + at["width"] / 2, "y": at["y"] + at["height"] / 2} for at in boxes]
        if not self.touch:
            await self.page.mouse.move(**spots[0])
            await self.page.mouse.down()
            await self.page.mouse.move(**spots[1], steps=3)
            await self.page.mouse.up()
            return
        finger = await self.page.context.new_cdp_session(self.page)
        for kind, points in (("Start", spots[:1]), ("Move", spots[1:]), ("End", [])):
            await finger.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    async def pick_up(self, at, half):
        """Pick the "explorer" or the "floe" on a hex, which takes a second tap if it has both."""
        await self.tap(at)
        await self.page.wait_for_selector(".ring.selected", state="attached")
        if await self.page.locator(f'.other-half[data-half="{half}"]').count():
            await self.tap(at)

    async def turn_floe(self):
        await self.press("Turn the floe clockwise")

    async def sees(self, revision):
        await self.page.wait_for_selector(f'.match[data-revision="{revision}"][aria-busy="false"]')

    async def play(self, choice, asked_again=False):
        await self.page.wait_for_selector(".decision.ours")
        revision = await self.page.locator(".match").get_attribute("data-revision")
        hidden = (
            choice.kind == "take"
            and not await self.page.locator(f'[data-step="{choice.step}"]').count()
        )
        if hidden or choice.kind in ("move", "drift", "rotate", "recycle"):
            await self.pick_up(choice.at, "explorer" if choice.kind in EXPLORER_ACTIONS else "floe")
        if choice.to and choice.kind != "divert":
            await self.tap(choice.to)
            if choice.kind in ("station", "drift"):
                return
            # A tap plays a way that is safe and has one price. Any other is confirmed.
            played = f'.match:not([data-revision="{revision}"])'
            await self.page.wait_for_selector(f'{played}, [data-step^="{choice.step.split()[0]} "]')
            if await self.page.locator(played).count():
                return
        for _ in range(choice.turned if choice.kind == "place" else 0):
            await self.turn_floe()
        await self.use(self.page.locator(f'button[data-step="{choice.step}"]'))
        if asked_again:
            await self.use(self.button("Yes"))

    async def explorers(self):
        return sorted(
            await self.page.eval_on_selector_all(".explorer", "all => all.map(e => e.dataset.at)")
        )


class Typist(Guest):
    """Never touches the mouse."""

    async def use(self, control):
        await control.wait_for()
        for _ in range(40):
            if await control.evaluate("control => control === document.activeElement"):
                return await self.page.keyboard.press("Enter")
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    async def tap(self, *hexes):
        keys = self.page.keyboard
        await keys.press("b")
        for name in hexes:
            while (here := await self.page.evaluate("document.activeElement.dataset.hex")) != name:
                across = "ArrowLeft" if name < here else "ArrowRight"
                along = "ArrowUp" if int(name[1:]) < int(here[1:]) else "ArrowDown"
                await keys.press(along if name[0] == here[0] else across)
            await keys.press("Enter")

    async def turn_floe(self):
        await self.page.keyboard.press("r")


async def play_out(server, code, players, until=lambda view: view.result):
    """Have pages, by name, play a bot's choices, by default to the end. Return the last view."""
    async with connect(server.url) as referee:
        await referee.watch(code)
        position = await first_position(referee)
        random, known = Random(1), 0
        while not until(referee.view):
            for played in await referee.steps(known):
                position, known = engine.play(position, engine.parse_step(played.step)), known + 1
            view = referee.view
            choices = {choice.step: choice for choice in choices_of(position)}
            ends_by_itself = list(choices) == ["end"] and view.may_undo is None
            if (player := players.get(view.seats[position.seat].name)) and not ends_by_itself:
                await player.sees(view.revision)
                choice = choices[str(LEVELS["normal"].choose(position, random))]
                unused = EXPLORER_ACTIONS & {each.kind for each in choices.values()}
                early = choice.kind == "end" and unused and not view.game.explorer_done
                await player.play(choice, asked_again=early)
                same = player.page.locator(f'.match[data-revision="{view.revision}"]')
                await expect(same, f"{choice.step} was not played").to_have_count(0)
            await referee.until(lambda seen=view.revision: referee.view.revision > seen)
        return referee.view
