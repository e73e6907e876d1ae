"""The guide in both of the terminal's faces."""

from iceflow_client import connect
from tests.support.guide import ALL_BUT_WON, BEAR_HUNT, guided_table
from tests.support.scenes import set_table
from tests.support.servers import ADA, put_in_store, serve
from tests.support.terminals import converse, terminal


async def test_a_number_shows_an_idea_and_the_same_number_plays_it(tmp_path):
    await put_in_store(tmp_path, guided_table(BEAR_HUNT))
    async with serve(tmp_path) as server, terminal(f"{server.url}?table=TEST#seat={ADA}") as ada:
        await ada.sees("Send the bear at Bo")
        ideas = [each.idea.kind for each in await ada.connection.suggestions()]
        key = str(ideas.index("bear") + 1)
        await ada.press(key)
        await ada.sees("send the bear at Bo. It costs")
        await ada.press("escape")
        await ada.until(lambda: not any("It costs" in line for line in ada.lines))
        await ada.press(key)
        assert ada.connection.view.step_count == 0
        await ada.press(key)
        await ada.connection.until(lambda: ada.connection.view.game.decision.seat == 1)
        assert ada.connection.view.game.decision.kind == "bear"


async def test_plain_lists_ideas_in_place_of_steps_once_the_guide_is_on(tmp_path):
    await put_in_store(tmp_path / "data", set_table(ALL_BUT_WON))
    async with serve(tmp_path / "data") as server, connect(server.url) as watcher:
        link = f"{server.url}?table=TEST#seat={ADA}"
        printed = await converse(link, "--plain", lines=b"idea 1\nguide\n1\n")
        await watcher.watch("TEST")
    assert "The guide has no idea with that number just now." in printed
    assert "  1) Win the game: You " in printed
    assert "  2) Something else: list every step" in printed
    assert watcher.view.result.winner == 0
