"""A seat's settings and the game's length, typed."""

from iceflow_client import connect
from tests.support.terminals import converse


async def test_a_seat_is_set_by_commands_and_the_length_lasts_for_its_maker(server):
    typed = "together\nbot easy\nset board narrows\nheadstart 1 2\ncolour red\nfigure 5\n"
    more = "figure tall\nboard\nlobby\ntogether\nquit\n"
    printed = await converse(server.url, "--plain", "--name", "Ada", lines=(typed + more).encode())
    assert "The options were changed. The board is Narrows." in printed
    assert "'s head start: 1" in printed
    assert "  figure 7: Hare's ears" in printed
    assert ": bot; head start of 1" in printed
    async with connect(server.url) as watcher:
        tables = await watcher.tables("open")
    kept = [(each.options.board, each.colours[0], each.figures[0]) for each in tables]
    assert kept == [("narrows", 5, 4)] * 2
