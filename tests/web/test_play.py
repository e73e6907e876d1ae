from itertools import islice
from random import Random

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_server import boards, engine
from iceflow_server.bots import LEVELS
from iceflow_server.table import choices_of
from tests.support.browser import PHONE
from tests.support.games import TOKENS, merged, new_table, played_on, random_step
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, put_in_store, serve, started_table, wire

KINDS = [
    "station",
    "place",
    "drift",
    "rotate",
    "draw",
    "recycle",
    "move",
    "take",
    "fish",
    "divert",
    "flee",
    "airlift",
    "end",
]
OFF_THE_BOARD = ["drift off", "divert off"]


async def test_two_players_finish_a_game_by_clicking_while_a_third_page_watches(server, arrive):
    ada = await arrive(server)
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.press("Make a table")
    link = await ada.page.get_by_label("Send this link").input_value()
    bo = await arrive(server, link.removeprefix(ada.origin), device=PHONE)
    await bo.page.get_by_label("Your name").fill("Bo")
    await bo.press("Sit here")
    await ada.press("Start the game")
    watcher = await arrive(server)
    await watcher.page.get_by_role("link", name="Watch").click()
    assert not await ada.page.evaluate("isSecureContext")

    async with connect(server.url) as referee:
        await referee.watch(link.rpartition("=")[2])
        position, random = engine.new_game(boards.load(), 2), Random(1)
        async for number, played in _prompting(referee):
            if played:
                position = engine.play(position, engine.parse_step(played.step))
            if number < referee.view.step_count or referee.view.result:
                continue
            choices = {choice.step: choice for choice in choices_of(position)}
            if list(choices) != ["end"]:
                player = (ada, bo)[position.seat]
                await player.sees(number)
                await player.play(choices[str(LEVELS["normal"].choose(position, random))])

        winner = referee.view.seats[position.winner].name
        for guest in (ada, bo, watcher):
            await expect(guest.page.get_by_role("status")).to_contain_text(f"{winner} wins!")
            assert await guest.explorers() == sorted(sum(referee.view.game.explorers, ()))


async def _prompting(connection):
    yield 0, None
    async for each in connection.history():
        yield each


def _first_moments():
    """Find in random games a moment at which each kind of choice is offered among others."""
    found = {}
    for seed in range(200):
        changes = []
        for change in islice(played_on(new_table(4, seed), random_step, seed), 700):
            changes.append(change)
            offered = choices_of(change.table.game.position) if change.table.decider else ()
            for choice in offered[::-1] if len(offered) > 1 else ():
                leaves = choice.kind in ("drift", "divert") and not choice.to
                if (kind := choice.kind + " off" * leaves) not in found:
                    found[kind] = merged(changes), choice
            if len(found) == len(KINDS + OFF_THE_BOARD):
                return found
    return found


@pytest.fixture(scope="module")
def moments():
    return _first_moments()


@pytest.mark.parametrize("kind", KINDS + OFF_THE_BOARD)
async def test_every_kind_of_step_is_played_by_clicking(tmp_path, arrive, moments, kind):
    game, choice = moments[kind]
    await put_in_store(tmp_path, game)
    async with serve(tmp_path) as server, connect(server.url) as referee:
        await referee.watch("TEST")
        tokens = {"TEST": TOKENS[game.table.deciding]}
        player = await arrive(server, "?table=TEST", device=PHONE, tokens=tokens)
        await player.play(choice)
        await referee.until(lambda: referee.view.step_count > len(game.steps))
        assert (await referee.steps())[len(game.steps)].step == choice.step
        # Before the server goes, or the page would log its attempts to reconnect.
        await player.page.close()


async def test_a_bot_is_added_and_answers_and_the_seat_survives_a_reload(server, arrive):
    ada = await arrive(server, reduced_motion="no-preference")
    await ada.press("Make a table")
    await ada.press("Add easy bot")
    await ada.press("Start the game")
    await ada.sees(1)
    await ada.page.reload()
    await ada.page.get_by_role("button", name="J8").press("Enter")
    await ada.sees(3)
    assert len(await ada.explorers()) == 3
    await expect(ada.page.locator(".move-list li").last).to_contain_text(
        "Walrus put an explorer on J"
    )


async def test_two_players_share_a_screen(server, arrive):
    both = await arrive(server)
    await both.press("Make a table")
    await both.page.get_by_label("another player").fill("Bo")
    await both.press("Share this screen")
    await both.press("Start the game")
    await expect(both.page.get_by_role("status")).to_contain_text("Bo, your turn")
    await both.tap("J1")
    await expect(both.page.get_by_role("status")).to_contain_text("Explorer, your turn")


async def test_a_watch_link_offers_nothing_even_to_a_seated_browser(server, arrive):
    async with wire(server) as raw:
        table = await started_table(raw)
    watcher = await arrive(server, f"?table={table}&watch", tokens={table: BO})
    await expect(watcher.page.get_by_role("status")).to_contain_text("You are watching")
    await expect(watcher.page.get_by_role("button")).to_have_count(0)


async def test_a_step_made_on_a_broken_link_is_pending_and_then_happens_once(server, arrive):
    async with (
        relay_to(server) as relay,
        wire(server) as raw,
        connect(server.url, token=ADA) as ada,
    ):
        table = await started_table(raw)
        await ada.watch(table)
        bo = await arrive(relay, f"?table={table}", tokens={table: BO})
        await bo.page.get_by_role("button", name="J1").wait_for()
        relay.swallowing = True
        await bo.tap("J1")
        await ada.until(lambda: ada.choices)
        await ada.play("station J2")
        await expect(bo.page.locator(".match")).to_have_attribute("aria-busy", "true")

        relay.cut()
        await bo.sees(2)
        await expect(bo.page.locator(".move-list li")).to_have_count(2)
        await expect(bo.page.get_by_role("alert")).to_be_empty()
        assert await bo.explorers() == ["J1", "J2"]
        await bo.page.close()


async def test_names_stay_text_and_refusals_are_shown(server, arrive):
    guest = await arrive(server, "?table=<b>x</b>")
    await expect(guest.page.get_by_text('There is no table "<B>X</B>"')).to_be_visible()
    await guest.page.get_by_role("link", name="To the lobby").click()

    await guest.page.get_by_label("Your name").fill("a\u202eb")
    await guest.press("Make a table")
    await expect(guest.page.get_by_role("alert")).to_contain_text("control character")
    await guest.page.get_by_label("Your name").fill("<b>x</b>")
    await guest.press("Make a table")
    await expect(guest.page.locator(".seating bdi")).to_have_text("<b>x</b>")
