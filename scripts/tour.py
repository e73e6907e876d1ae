"""Every screen of the page in turn, for the pictures and for the check of accessibility."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from playwright.async_api import Page

from iceflow_server import puzzles
from iceflow_server.engine import legal_steps
from iceflow_server.engine.steps import Rotate
from scripts import stage
from scripts.browser import HOST, follow, having_saved

_Doing = Callable[[str, str], Awaitable[None]]


async def tour(page: Page, scenery: stage.Stage, language: str) -> AsyncIterator[str]:
    """Yield the name of each screen while the page shows it."""
    seated = (stage.MOVING, stage.PLACING, stage.BEAR, stage.ENDED, stage.VOTING, stage.WAITING)
    for code in seated:
        await page.add_init_script(having_saved(f"token.{code}", stage.TOKEN))

    async def visit(link: str, ready: str, *, load: bool = False) -> None:
        address = f"http://{HOST}:{scenery.port}/?lang={language}&{link}"
        await (page.goto(address) if load else follow(page, address))
        await page.wait_for_selector(ready)

    async def press(selector: str, ready: str) -> None:
        await page.locator(selector).first.dispatch_event("click")
        await page.wait_for_selector(ready)

    await visit(f"table={stage.MOVING}", ".decision.ours", load=True)
    await page.wait_for_selector(".move-list li")
    yield "turn"
    await press(f'[data-hex="{scenery.move.at}"]', ".ring.aim")
    yield "reach"
    # A tap would play the move.
    await page.hover(f'[data-hex="{scenery.move.to}"]')
    await page.wait_for_selector(".course")
    yield "table"
    await press('[data-hex="A1"]', ".caution")
    yield "unreachable"
    await press(".top-bar > button >> nth=-2", ".help-card")
    yield "help"
    await press("dialog header button", "main:not(:has(dialog))")
    await press(".top-bar > button >> nth=-1", "dialog .qr")
    yield "menu"
    await press("dialog header button", "main:not(:has(dialog))")
    await press(".tabs button >> nth=1", ".speaker")
    yield "chat"

    await visit(f"table={stage.PLACING}", ".hex.marked")
    await press(".hex.marked", "[data-step]")
    yield "placing"
    await visit(f"table={stage.BEAR}", ".course.chase")
    yield "bear"
    await visit(f"table={stage.ENDED}", ".move-list li")
    await page.wait_for_selector(".debrief")
    yield "ended"
    await press(".rewind button", ".decision:not(:has(a))")
    yield "rewind"
    await press(".tabs button >> nth=2", ".chart")
    await press(".analysis button", ".advice")
    yield "analysis"
    await visit(f"table={stage.WAITING}", ".company button")
    yield "seating"
    await press(".terms button >> nth=-1", ".board-choice polygon")
    yield "options"
    await visit("", ".call")
    yield "lobby"
    await press(".ways nav button", "dialog input")
    yield "code"
    for name, link, ready in (
        ("vote", f"table={stage.VOTING}", ".ballot"),
        ("more", "more", ".tables li"),
        ("voyage", "voyage", ".sea-chart"),
        ("rules", "rules", "section:last-of-type svg"),
        ("tutorial", "tutorial", ".beckon"),
        ("television", f"tv&table={stage.MOVING}", ".broadcast .lane"),
        ("poster", f"tv&table={stage.WAITING}", ".gathered li"),
        ("lost", "table=NOPE", ".card a"),
    ):
        await visit(link, ready)
        yield name

    await visit("editor", ".start-boards polygon")
    yield "editor-start"
    await press(".editor-start .primary", ".fault-list")
    yield "editor"
    for tab, name in enumerate(("floe", "card"), start=1):
        await page.locator(".editor-head [type=radio]").nth(tab).check()
        await page.wait_for_selector(f".{name}-tray")
        yield f"editor-{name}s"

    async for name in _puzzles(page, visit, press):
        yield name

    await visit("", ".call")
    await page.locator(".ways input").first.fill(scenery.cast.club[2])
    await press(".together", "dialog input")
    await press("dialog .actions button", ".claim")
    yield "return"
    await page.add_init_script(having_saved("players", stage.SECRET))
    for name, link, ready in (
        ("history", "history", ".games li"),
        ("ratings", "ratings", ".leaderboard .own"),
        ("player", f"player={scenery.player}", ".club:has(.chart):has(form) .games li"),
        ("host", f"host#host={scenery.host_token}", ".claims .offer"),
    ):
        # A secret is read as the page loads.
        await visit(link, ready, load=name in ("history", "host"))
        yield name
    # Or the question would lie over every later screen.
    await press(".claims .offer button >> nth=-1", "body:not(:has(.claims .offer))")
    for tab, (name, ready) in enumerate(
        (("tables", ".games li"), ("players", ".seats li"), ("server", "meter")), start=1
    ):
        await press(f".tabs button >> nth={tab}", ready)
        yield f"host-{name}"

    await visit("events", ".club:has(form) .tables li")
    yield "events"
    # The host may do all that an organiser may.
    for state, code in scenery.events.items():
        await visit(f"event={code}", ".club:has(summary) .standings")
        yield f"event-{state}"
        await visit(f"event={code}&tv", ".tile:nth-child(3), .studio-interval, .check-in")
        yield f"tv-{state}"


async def _puzzles(page: Page, visit: _Doing, press: _Doing) -> AsyncIterator[str]:
    def first(goal: str, *themes: str) -> puzzles.Puzzle:
        return next(p for p in puzzles.shipped() if p.goal == goal and {*themes} <= {*p.themes})

    async def resume(puzzle: puzzles.Puzzle, steps: Sequence[str], ready: str) -> None:
        await visit("puzzles", ".tiles")
        tried = {"puzzle": puzzle.id, "steps": list(steps)}
        await follow(page, page.url.replace("&puzzles", f"&puzzle={puzzle.id}"), {"tried": tried})
        await page.wait_for_selector(ready)

    await visit("puzzles", ".tiles")
    yield "puzzles"
    await visit(f"puzzle={(win := first('win', 'rotate', 'swim', 'rope')).id}", ".unfinished")
    yield "puzzle"
    await press(".aside button", ".asking")
    await press(".asking .grave", ".plan")
    yield "solution"
    await resume(win, win.solution, ".solved")
    yield "solved"
    stop = first("stop")
    tries = ((str(step), "end") for step in legal_steps(stop.position) if isinstance(step, Rotate))
    await resume(stop, next(t for t in tries if puzzles.judge(stop, t).refutation), ".plan")
    yield "refuted"
