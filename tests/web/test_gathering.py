"""From a fresh server to the first move: the first screen and the waiting room."""

import asyncio

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import club, requests
from iceflow_protocol.options import Clock
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.browser import Guest, Typist
from tests.support.events import ORGANISER, organised
from tests.support.node import evaluate
from tests.support.servers import started_table, wire

CONTROLS = "main button, main a, main input:not([hidden]), main select"
OUT_OF_SIGHT = """(controls) => {
  const { scrollHeight, scrollWidth } = document.documentElement;
  const faults = scrollHeight > innerHeight || scrollWidth > innerWidth ? ["the page scrolls"] : [];
  for (const each of document.querySelectorAll(`${controls}, .primer li, .inviting .qr`)) {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!(within && each.contains(onTop))) faults.push(each.outerHTML.slice(0, 80));
  }
  return faults;
}"""
SIZES = [(360, 640), (375, 553), (390, 844), (844, 390)]


def phone(width=360, height=640):
    return PHONE | {"viewport": {"width": width, "height": height}}


class Counted(Guest):
    """Counts its taps, and makes each on a screen that has nothing to scroll to."""

    taps = 0

    async def use(self, control):
        await expect(control).to_be_enabled()
        assert await self.page.evaluate(OUT_OF_SIGHT, CONTROLS) == []
        self.taps += 1
        await super().use(control)


async def test_four_phones_reach_the_first_move_with_a_name_each_and_five_taps(server, arrive):
    ada, bo, cy = [await arrive(server, kind=Counted, device=phone()) for _ in range(3)]
    code = await lobby.gather(ada, "Ada")
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        await lobby.give_name(guest, name)
        await expect(guest.page.locator(".primary")).to_contain_text("Join Ada's table")
        await guest.use(guest.page.locator(".primary"))
        await expect(guest.page.get_by_text("Waiting for Ada to start")).to_be_visible()
    assert (await ada.page.locator(".qr").bounding_box())["height"] >= 170
    # The QR code's own link.
    di = await arrive(server, f"?table={code}", kind=Counted, device=phone())
    await di.page.get_by_label("Your name").fill("Di")
    await di.press("Sit down")
    await expect(ada.page.locator(".company bdi")).to_have_text(["Ada", "Bo", "Cy", "Di"])
    await ada.press("Start the game")

    phones = {"Ada": ada, "Bo": bo, "Cy": cy, "Di": di}
    assert [each.taps for each in phones.values()] == [2, 1, 1, 1]
    async with connect(server.url) as referee:
        await referee.watch(code)
        await referee.until(lambda: referee.view.game)
        assert referee.view.rated == (0, 1, 2, 3)
        first, before = phones[referee.view.seats[0].name].page, referee.view.revision
        await first.locator('[data-step="draw"]').tap()
        await referee.until(lambda: referee.view.revision > before)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
async def test_the_busiest_first_screen_and_waiting_room_fit_every_phone(server, arrive, language):
    async def fits(guest):
        for width, height in SIZES:
            await guest.page.set_viewport_size({"width": width, "height": height})
            faults = await guest.page.evaluate(OUT_OF_SIGHT, CONTROLS)
            assert faults == [], f"{width}x{height}"

    ada = await arrive(server, f"?lang={language}", device=PHONE)
    async with organised(server.url), connect(server.url) as bo, connect(server.url) as cy:
        await asyncio.gather(bo.create(None, "B" * 24), cy.create(None, "Cy"))
        await expect(ada.page.locator(".call")).to_have_count(2)
        assert await ada.page.locator(CONTROLS).count() <= 12
        await fits(ada)
        await bo.join(await lobby.gather(ada, "W" * 24), "Bo")
        await ada.page.wait_for_selector("footer .primary")
        await fits(ada)
        await ada.page.go_back()
        await expect(ada.page.locator(".call")).to_have_count(2)
        assert await ada.page.locator(CONTROLS).count() <= 12
        await ada.page.goto(f"{ada.origin}?table={cy.view.code}&lang={language}")
        await ada.page.wait_for_selector("footer .me")
        await fits(ada)


async def test_a_table_has_the_hosts_usual_options_until_its_maker_changes_them(server, arrive):
    async with connect(server.url) as bo:
        await bo.ask_club(club.Configure, server.host_token, usual={"floes": "own"})
        ada = await arrive(server, kind=Typist)
        await bo.join(await lobby.gather(ada, "Ada"), "Bo")
        assert (bo.view.options.floes, bo.view.options.quick_start) == ("own", True)
        async with lobby.arrangements(ada):
            for option in ("Bering", "10"):
                await ada.page.get_by_role("radio", name=option).last.press("Space")
            await bo.until(lambda: bo.view.options.clock)
        assert (bo.board.name, bo.view.options.clock) == ("bering", Clock(600, 10))
        await expect(ada.page.locator(".terms p")).to_contain_text("Bering · 10 min each")
        await ada.press("Add a bot")
        await ada.press("Remove the bot Puffin")
        await expect(ada.page.locator(".company .empty")).to_have_count(2)
        await ada.press("Start the game")
        await bo.until(lambda: bo.view.game)
        assert (len(bo.view.seats), len(bo.view.clocks.left)) == (2, 2)
        await expect(ada.page.locator(".explorer")).to_have_count(6)


async def test_tapping_twice_or_coming_back_makes_no_second_table_or_seat(server, arrive):
    ada, bo = [await arrive(server, device=PHONE) for _ in range(2)]
    await lobby.give_name(ada, "Ada")
    await expect(ada.button("Play together")).to_be_enabled()
    await ada.double_tap(ada.button("Play together"))
    await ada.page.wait_for_selector(".company .you")
    await ada.page.go_back()
    await ada.page.wait_for_selector(".call")
    code = await lobby.gather(ada)
    # Bo gives no name, so only this browser's token knows the seat.
    await bo.double_tap(bo.page.locator(".call"))
    await bo.page.wait_for_selector(".company .you")
    await bo.page.goto(bo.origin)
    await expect(bo.page.locator(".call")).to_have_text(["Back to your table Ada, Explorer"])
    async with connect(server.url) as other:
        (table,) = await other.tables("open")
    assert (table.code, [seat.name for seat in table.seats]) == (
        code,
        ["Ada", "Explorer", None, None],
    )


async def test_a_code_is_typed_as_people_type_it_or_else_is_said_to_be_unknown(server, arrive):
    guest = await arrive(server, device=PHONE)
    async with connect(server.url) as ada, organised(server.url) as event:
        code = await ada.create(None, "Ada")
        for typed, link in (
            (f" {code.lower()}", f"table={code}"),
            (event.code, f"event={event.code}"),
        ):
            await guest.press("Code")
            field = guest.page.get_by_label("The code of")
            await field.fill("<b>")
            await field.press("Enter")
            await expect(guest.page.get_by_text("Nothing here has the code B.")).to_be_visible()
            await field.fill(typed)
            await field.press("Enter")
            await guest.page.wait_for_url(f"**/?{link}")
            await guest.page.go_back()
        await ada.act(requests.Close)
        await expect(guest.page.get_by_role("button", name="Join Ada")).to_have_count(0)


async def test_a_code_is_found_in_whatever_was_typed_or_pasted():
    typed = ["krmtw", " KRM-TW. ", "\uff2b\uff32\uff2d\uff34\uff37", "http://a:1/?table=krmtw&tv"]
    script = "import('./screens/lobby/waiting.js').then(({ codeIn }) => (all) => all.map(codeIn))"
    assert await evaluate(script, typed) == ["KRMTW"] * len(typed)


async def test_only_tables_with_room_and_somebody_about_are_offered():
    def table(code, kinds=("person", "empty"), idle_seconds=0, maker="Ada", **more):
        seats = [{"kind": kind} for kind in kinds]
        return {"code": code, "seats": seats, "idle_seconds": idle_seconds, "maker": maker, **more}

    mine = [table("older", idle_seconds=9), table("own"), table("stale", idle_seconds=86_400)]
    for code, days in (("last month", 30), ("forgotten", 32)):
        mine.append(table(code, ("person", "bot"), days * 86_400, status="playing"))
    mine.append(table("over", result={"reason": "camps"}))
    others = [
        table("asleep", idle_seconds=60),
        table("full", ("person", "bot"), attended=True),
        table("patient", idle_seconds=9000, attended=True),
        table("abandoned", idle_seconds=9000),
        table("nobody's", maker=None),
    ]
    script = "import('./screens/lobby/waiting.js').then((all) => all.waitingTables)"
    playing = [
        table("bots", ("bot", "bot"), number=3),
        table("family", ("person", "person"), 400, attended=True, number=1),
        table("left open", ("person", "person"), 9000, attended=True),
        table("left", ("person", "person"), 400),
    ]
    found = await evaluate(script, mine, mine + others, mine + playing)
    assert {which: [each["code"] for each in tables] for which, tables in found.items()} == {
        "own": ["own", "older", "last month"],
        "watchable": ["family", "bots"],
        "joinable": ["patient", "asleep"],
    }


async def test_a_game_is_watched_in_one_tap_and_no_call_moves_a_button(server, arrive):
    guest = await arrive(server, device=phone())
    places = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"

    async def stays_put(coming, count):
        before = await guest.page.eval_on_selector_all(CONTROLS, places)
        await coming
        await expect(guest.page.locator(".call")).to_have_count(count)
        assert {*before} < {*await guest.page.eval_on_selector_all(CONTROLS, places)}

    async with wire(server) as raw, connect(server.url) as cy:
        await expect(guest.page.locator(".level-choice")).to_be_enabled()
        await stays_put(started_table(raw), 1)
        await stays_put(cy.create(None, "Cy"), 2)
        await expect(guest.page.locator(".call")).to_have_text(
            ["Join Cy's table", "Watch the game Ada, Bo"]
        )
        await guest.use(guest.page.locator(".call").last)
        await expect(guest.button("Cheer")).to_be_enabled()


async def test_one_tap_checks_a_guest_in_but_not_the_organiser(server, arrive):
    async with organised(server.url) as event:
        ada = await arrive(server, device=PHONE)
        await lobby.give_name(ada, "Ada")
        await ada.use(ada.page.locator(".call.primary", has_text="Join Tuesday"))
        await ada.page.wait_for_url(f"**/?event={event.code}")
        await ada.page.go_back()
        await expect(ada.page.locator(".call")).to_contain_text("Back to Tuesday")
        organiser = await arrive(server, tokens={event.code: ORGANISER})
        await organiser.use(organiser.page.locator(".call", has_text="Back to Tuesday"))
        await organiser.page.wait_for_url(f"**/?event={event.code}")
        await event.connection.until(lambda: event.view.entrants)
        assert [each.name for each in event.view.entrants.values()] == ["Ada"]
