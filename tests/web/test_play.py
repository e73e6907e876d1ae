from itertools import islice
from string import ascii_uppercase

from attrs import evolve
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import club
from iceflow_server.table import choices_of
from scripts.browser import PHONE
from tests.support import lobby
from tests.support.browser import Typist, play_out
from tests.support.games import TOKENS, merged, new_table, played_on, random_step
from tests.support.scenes import SHORT_BOARD, late_table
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


def _one_explorer_to_go(view):
    teams = view.game.explorers if view.game else ()
    return any(sum(at.startswith("A") for at in team) == 2 for team in teams)


async def test_two_players_finish_a_game_by_clicking_while_a_third_page_watches(server, arrive):
    async with connect(server.url) as host:
        await host.ask_club(club.Configure, server.host_token, usual={"board": SHORT_BOARD})
    ada = await arrive(server)
    code = await lobby.gather(ada, "Ada", "Placed by players")
    bo = await arrive(server, f"?table={code}", device=PHONE)
    await bo.page.get_by_label("Your name").fill("Bo")
    await bo.press("Sit down")
    await ada.press("Start the game")
    assert not await ada.page.evaluate("isSecureContext")
    players = {"Ada": ada, "Bo": bo}
    await play_out(server, code, players, until=_one_explorer_to_go)

    watcher = await arrive(server, "?more")
    await watcher.page.get_by_role("link", name="Watch").click()
    await watcher.page.wait_for_selector(".match")
    view = await play_out(server, code, players)
    assert view.options.board == SHORT_BOARD
    for guest in (ada, bo, watcher):
        await expect(guest.prompt).to_contain_text(f"{view.seats[view.result.winner].name} wins!")
        assert await guest.explorers() == sorted(sum(view.game.explorers, ()))


async def test_four_seats_finish_a_game_by_touch_on_a_phone(tmp_path, arrive):
    await put_in_store(tmp_path, late_table(["Ada", "Bo"], bots=2))
    async with serve(tmp_path) as server:
        phone = await arrive(server, "?table=TEST", device=PHONE, tokens={"TEST": ADA})
        view = await play_out(server, "TEST", {"Ada": phone, "Bo": phone})
        assert (len(view.seats), view.result.reason) == (4, "camps")
        await expect(phone.prompt).to_contain_text("wins!")
        await phone.page.close()


async def test_a_games_start_its_end_and_its_rematch_need_only_the_keyboard(tmp_path, arrive):
    await put_in_store(tmp_path, late_table(["Ada"], bots=1))
    async with serve(tmp_path) as server:
        typist = await arrive(server, kind=Typist, tokens={"TEST": ADA})
        await typist.press("Play against a bot")
        await typist.page.wait_for_selector(".match")
        await typist.page.goto(f"{typist.origin}?table=TEST")
        view = await play_out(server, "TEST", {"Ada": typist})
        await expect(typist.prompt).to_contain_text("wins!")
        await typist.press("Rematch")
        await typist.page.wait_for_url(lambda link: "TEST" not in link)
        score = ["1" if seat == view.result.winner else "0" for seat in (1, 0)]
        await expect(typist.page.locator(".score")).to_have_text(score)
        await typist.page.close()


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


def _under(code, change):
    return evolve(change, table=evolve(change.table, header=evolve(change.table.header, code=code)))


async def test_every_kind_of_step_is_played_by_clicking(tmp_path, arrive):
    moments = _first_moments()
    assert sorted(moments) == sorted(KINDS + OFF_THE_BOARD)
    games = dict(
        zip((f"TEST{letter}" for letter in ascii_uppercase), moments.values(), strict=False)
    )
    await put_in_store(tmp_path, *(_under(code, game) for code, (game, _) in games.items()))
    tokens = {code: TOKENS[game.table.deciding] for code, (game, _) in games.items()}
    async with serve(tmp_path) as server, connect(server.url) as referee:
        player = await arrive(server, device=PHONE, tokens=tokens)
        await player.page.wait_for_selector(".together:enabled")
        for code, (game, choice) in games.items():
            await referee.watch(code)
            await player.follow(f"?table={code}")
            early = choice.kind == "end" and not referee.view.game.explorer_done
            await player.play(choice, asked_again=early)
            await referee.until(lambda known=game.steps: referee.view.step_count > len(known))
            assert (await referee.steps())[len(game.steps)].step == choice.step
        # Before the server goes, or the page would log its attempts to reconnect.
        await player.page.close()


async def test_a_bot_is_added_and_answers_and_the_seat_survives_a_reload(server, arrive):
    ada = await arrive(server, reduced_motion="no-preference")
    await lobby.gather(ada, None, "Placed by players", "Chosen")
    await ada.press("Add a bot", "Start the game")
    await ada.sees(1)
    await ada.page.reload()
    await ada.page.get_by_role("button", name="J8: put an explorer here").press("Enter")
    await ada.sees(3)
    assert len(await ada.explorers()) == 3
    await expect(ada.page.locator(".move-list li").last).to_contain_text(
        "Puffin put an explorer on J"
    )


async def test_two_players_share_a_screen(server, arrive):
    both = await arrive(server)
    await lobby.gather(both, None, "Placed by players", "Chosen")
    await lobby.share_screen(both, "Bo")
    await both.press("Start the game")
    await expect(both.page.get_by_role("status")).to_contain_text("Bo, your turn")
    await both.tap("J2")
    await expect(both.page.get_by_role("status")).to_contain_text("Explorer, your turn")


async def test_a_watch_link_offers_nothing_even_to_a_seated_browser(server, arrive):
    async with wire(server) as raw:
        table = await started_table(raw)
    watcher = await arrive(server, f"?table={table}&watch", tokens={table: BO})
    await expect(watcher.page.get_by_role("status")).to_contain_text("You are watching")
    await expect(watcher.page.locator(".hex.marked, [data-step]")).to_have_count(0)


async def test_a_step_made_on_a_broken_link_is_pending_and_then_happens_once(relayed):
    relay, bo, ada = relayed
    relay.swallowing = True
    await bo.tap("J3")
    await ada.until(lambda: ada.choices)
    await ada.play("station J2")
    await expect(bo.page.locator(".match")).to_have_attribute("aria-busy", "true")
    await expect(bo.prompt).to_contain_text("The server has not answered yet")

    relay.cut()
    await bo.sees(2)
    await expect(bo.page.locator(".move-list li")).to_have_count(2)
    await expect(bo.page.get_by_role("alert")).to_be_empty()
    await expect(bo.prompt).not_to_contain_text("answered")
    assert await bo.explorers() == ["J2", "J3"]


async def test_names_stay_text_and_refusals_are_shown(server, arrive):
    guest = await arrive(server, "?table=<b>x</b>")
    await expect(guest.page.get_by_text('There is no table "<B>X</B>"')).to_be_visible()
    await guest.page.get_by_role("link", name="Lobby", exact=True).click()

    await guest.page.get_by_label("Your name").fill("a\u202eb")
    await guest.press("Play together")
    await expect(guest.page.get_by_role("alert")).to_contain_text("control character")
    await guest.page.get_by_label("Your name").fill("<b>x</b>")
    await guest.press("Play together")
    await expect(guest.page.locator(".company bdi")).to_have_text("<b>x</b>")
