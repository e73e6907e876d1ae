"""Puzzles in the page, as a newcomer meets them."""

import re
from datetime import timedelta

import pytest
from playwright.async_api import expect

from iceflow_client.terminal.words import Words
from iceflow_protocol import requests
from iceflow_server import puzzles
from scripts.browser import PHONE
from tests.puzzles.test_desk import missed  # noqa: F401
from tests.support.browser import Typist
from tests.support.puzzles import day_of, own_choices, set_day, solution, wrong_line
from tests.support.servers import ADA


async def play(guest, t, puzzle, line, skip=0):
    for choice, asked in list(own_choices(puzzle, line))[skip:]:
        revision = await guest.page.locator(".match").get_attribute("data-revision")
        await guest.play(choice)
        if asked:
            await guest.press(t("common.yes"))
        await guest.sees(int(revision) + 1)


async def follow(guest, name):
    await guest.use(guest.page.get_by_role("link", name=name).first)


@pytest.mark.parametrize(("language", "goal"), [("en", "stop"), ("zh-Hant", "home"), ("en", "win")])
async def test_a_newcomer_on_a_phone_fails_solves_and_starts_a_streak(
    server, arrive, monkeypatch, language, goal
):
    t, puzzle = Words(language), set_day(monkeypatch, day_of(goal))
    guest = await arrive(server, f"?lang={language}", device=PHONE)
    await follow(guest, t("lobby.puzzle.short"))
    await expect(guest.prompt).to_contain_text(t(f"puzzle.goal.{goal}"))
    await play(guest, t, puzzle, wrong_line(puzzle))
    await expect(guest.prompt).to_contain_text(t("puzzle.failed"))
    await expect(guest.page.locator(".course.refuted").first).to_be_attached()
    await guest.double_tap(guest.button(t("puzzle.again")))
    await expect(guest.prompt).to_contain_text(t(f"puzzle.goal.{goal}"))

    line = solution(puzzle)
    await play(guest, t, puzzle, line[:1])
    await guest.page.reload()
    await play(guest, t, puzzle, line, skip=1)
    await expect(guest.prompt).to_contain_text(t("puzzle.solved"))
    await guest.page.get_by_label(t("puzzle.streak.name")).fill("Ada")
    await guest.press(t("common.save"))
    await expect(guest.prompt).to_contain_text(t("puzzle.streak", count=1, best=1))
    await follow(guest, t("puzzle.all"))
    await guest.pick(t(f"puzzle.grade.{puzzle.grade}"))
    number = puzzles.shipped().index(puzzle) + 1
    await expect(guest.page.locator(".tiles .solved")).to_have_text([str(number)])


async def test_a_guests_solve_outlives_midnight_and_a_reload_and_shows_on_the_next_day(
    server, arrive, monkeypatch
):
    t, day = Words("en"), day_of("win")
    puzzle = set_day(monkeypatch, day, hour=23)
    guest = await arrive(server, "?puzzle", device=PHONE)
    await guest.page.wait_for_selector(".match")
    set_day(monkeypatch, day + timedelta(1), hour=0)
    await play(guest, t, puzzle, solution(puzzle))
    await expect(guest.page.get_by_label(t("puzzle.streak.name"))).to_be_visible()
    await guest.page.reload()
    await guest.page.get_by_label(t("puzzle.streak.name")).fill("Ada")
    await guest.press(t("common.save"))
    await expect(guest.prompt).to_contain_text(streak := t("puzzle.streak", count=1, best=1))
    await guest.page.reload()
    await expect(guest.page.locator("p.aside")).to_have_text(streak)


async def test_a_solution_is_shown_and_followed_by_keyboard_and_does_not_count(server, arrive):
    t, puzzle = Words("en"), puzzles.shipped()[0]
    guest = await arrive(server, f"?puzzle={puzzle.id}", kind=Typist)
    await guest.page.wait_for_selector(".match")
    await guest.tap("A1")
    await expect(guest.prompt).to_contain_text("There is no floe, and no explorer of yours, on A1")
    await guest.press("Show the solution", "Yes")
    await expect(guest.page.locator(".advice")).to_contain_text("The solution: ")
    await guest.page.reload()
    await expect(guest.page.locator(".advice")).to_contain_text("The solution: ")
    await play(guest, t, puzzle, solution(puzzle))
    await expect(guest.prompt).to_contain_text("it does not count")
    await guest.press("Next puzzle")
    await expect(guest.page).to_have_url(re.compile(r"puzzle=(?!" + puzzle.id + ")"))
    await guest.page.goto(f"{guest.origin}?puzzle=<b>")
    await expect(guest.page.locator(".card p")).to_have_text('There is no puzzle "<b>".')


async def test_the_end_of_a_game_leads_to_the_win_that_was_missed(server, arrive, missed):  # noqa: F811
    code = missed.view.code
    ada = await arrive(server, f"?table={code}", device=PHONE, tokens={code: ADA})
    await missed.act(requests.Resign, 0)
    await follow(ada, "Find the win")
    await expect(ada.prompt).to_contain_text("Win in this turn.")
    await ada.tap("B4", "A4")
    await expect(ada.prompt).to_contain_text("Solved!")
    await follow(ada, "Back to the game")
    await expect(ada.prompt).to_contain_text("Bo wins!")


async def test_a_name_typed_on_the_first_screen_keeps_the_streak_and_giving_up_is_warned_of(
    server, arrive, monkeypatch
):
    t, puzzle = Words("en"), set_day(monkeypatch, day_of("win"))
    pia = await arrive(server, device=PHONE)
    await pia.page.get_by_label(t("name.label")).fill("Pia")
    await follow(pia, t("lobby.puzzle.short"))
    await expect(pia.page.locator(".players")).to_contain_text("Pia")
    await pia.press(t("puzzle.reveal"))
    await expect(pia.page.locator(".asking")).to_contain_text(t("puzzle.reveal.day"))
    await pia.press(t("common.no"))
    await play(pia, t, puzzle, solution(puzzle))
    await expect(pia.prompt).to_contain_text(t("puzzle.streak", count=1, best=1))
    await expect(pia.prompt).to_contain_text("The idea was to ")
