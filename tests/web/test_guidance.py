"""How the page teaches and warns."""

from contextlib import asynccontextmanager
from itertools import islice

import pytest
from playwright.async_api import expect

from iceflow_server.table import choices_of
from scripts.browser import PHONE
from tests.support.games import TOKENS, merged, new_table, played_on, random_step
from tests.support.servers import put_in_store, serve


@pytest.fixture
def facing(tmp_path, arrive):
    """Seats a page at the first moment of a random game that offers a wanted choice."""

    @asynccontextmanager
    async def seated(wanted, **options):
        for seed in range(100):
            changes = []
            for change in islice(played_on(new_table(2, seed), random_step, seed), 300):
                changes.append(change)
                table = change.table
                offered = choices_of(table.game.position) if table.decider else ()
                if choice := next((each for each in offered if wanted(each, offered)), None):
                    await put_in_store(tmp_path, merged(changes))
                    async with serve(tmp_path) as server:
                        tokens = {"TEST": TOKENS[table.deciding]}
                        guest = await arrive(server, "?table=TEST", tokens=tokens, **options)
                        await guest.page.wait_for_selector(".decision.ours")
                        yield guest, choice, table.header.revision
                        await guest.page.close()
                    return
        raise AssertionError("no game offers that")

    return seated


def alone(choice, offered):
    return [each for each in offered if (each.at, each.to) == (choice.at, choice.to)] == [choice]


async def test_a_lesson_offers_only_what_it_is_about_and_says_so(server, arrive):
    guest = await arrive(server, device=PHONE)
    await guest.use(guest.page.locator('a[href="?tutorial"]'))
    await expect(guest.prompt).to_contain_text("Pick the floe on I7")
    await guest.tap("H4")
    await expect(guest.prompt).to_contain_text("this lesson is about something else")


@pytest.mark.parametrize(("locale", "why"), [("en", "cliffs on A1"), ("zh-TW", "A1 是峭壁")])
async def test_a_tap_out_of_reach_says_why_in_the_devices_language(facing, locale, why):
    async with facing(lambda choice, _: choice.kind == "move", locale=locale) as (guest, move, _):
        await guest.pick_up(move.at, "explorer")
        await guest.tap("A1")
        await expect(guest.prompt).to_contain_text(why)


async def test_a_move_that_lays_an_explorer_open_to_an_air_lift_is_warned_of(facing):
    def risky(choice, offered):
        return choice.kind == "move" and choice.exposed and alone(choice, offered)

    async with facing(risky) as (guest, move, _):
        await guest.pick_up(move.at, "explorer")
        await guest.tap(move.to)
        await expect(guest.prompt).to_contain_text(f"a bear sent to {move.exposed[0]}")
        await expect(guest.page.locator(".peril")).to_have_count(len(move.exposed))


async def test_a_move_shows_where_its_ropes_stay_and_can_be_undone(facing):
    def roped(choice, offered):
        return (
            choice.kind == "move"
            and choice.ropes_left
            and alone(choice, offered)
            and not choice.exposed
        )

    async with facing(roped) as (guest, move, revision):
        before = await guest.explorers()
        await guest.pick_up(move.at, "explorer")
        await guest.page.locator(f'[data-hex="{move.to}"]').hover()
        await expect(guest.page.locator(".left-behind")).to_have_count(len(move.ropes_left))
        await guest.tap(move.to)
        await expect(guest.page.locator(".announcer")).to_contain_text(f"to {move.to}")
        await guest.press("Undo")
        await guest.sees(revision + 2)
        assert await guest.explorers() == before


async def test_ending_a_turn_with_the_explorer_action_unused_is_asked_twice(facing):
    def early(choice, offered):
        return choice.kind == "end" and any(each.kind == "move" for each in offered)

    async with facing(early) as (guest, _, revision):
        await expect(guest.page).to_have_title("Your turn · Ice Flow")
        await guest.press("End turn", "No", "End turn")
        await guest.sees(revision)
        await guest.press("Yes")
        await expect(guest.page).to_have_title("Ice Flow · TEST")


async def test_the_board_zooms_pans_without_tapping_and_comes_back(facing):
    async with facing(lambda choice, _: choice.kind == "move") as (guest, _, _):
        sea, mouse = guest.page.locator(".sea"), guest.page.mouse
        whole = await sea.get_attribute("viewBox")
        await guest.press("Zoom in")
        await expect(sea).not_to_have_attribute("viewBox", whole)
        close = await sea.get_attribute("viewBox")
        await guest.page.locator(".board").hover(position={"x": 5, "y": 5})
        await mouse.down()
        await mouse.move(480, 450, steps=3)
        await mouse.up()
        await expect(sea).not_to_have_attribute("viewBox", close)
        await expect(guest.page.locator(".missed, .ring.selected")).to_have_count(0)
        await guest.press("See the whole board")
        await expect(sea).to_have_attribute("viewBox", whole)
