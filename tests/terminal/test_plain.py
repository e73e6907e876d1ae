from asyncio.subprocess import PIPE

from iceflow_client import connect
from tests.support.calls import call
from tests.support.commands import ICEFLOW, ended, started
from tests.support.scenes import SHORT_BOARD
from tests.support.terminals import converse, play_through_pipe


async def test_a_whole_game_is_played_through_a_pipe_with_no_escape_code(server):
    async with started(*ICEFLOW, "play", server.url, "--plain", "--name", "Ada", stdin=PIPE) as ada:
        ada.stdin.write(f"new 2 normal on {SHORT_BOARD}\n".encode())
        printed = await play_through_pipe(ada)
        assert await ended(ada) == (0, "", "")
    assert "\x1b" not in printed
    assert "Ada: you; explorers on H" in printed
    assert ": floe, jagged " in printed
    assert printed.splitlines()[-1].endswith("Siberia.")

    async with connect(server.url) as referee:
        (table,) = await referee.tables("finished")
    assert table.result.reason == "camps"
    status, watched, _ = await call("watch", server.url, "--table", table.code, "--plain")
    assert status == 0
    assert watched.startswith("Quick start: the explorers and floes were set out at random.")
    assert "put an explorer" not in watched
    assert "reaches a camp!" in watched
    assert watched.splitlines()[-1] == printed.splitlines()[-1]


async def test_slips_are_answered_and_the_seat_is_there_next_time(server):
    lines = b"99\nnope\n1\nlook e5\nhelp\nrules\n\xff\nsay [bold \x1b[2J\nsay hi\nlend\nquit\n"
    printed = await converse(server.url, "--name", "Ada", lines=lines)
    for answer in (
        "Nothing on offer has that number",
        'There is no table "NOPE"',
        "E5: Diomede",
        "Commands: say TEXT",
        "Each jagged side",
        "is not a step",
        "none of them a control character",
        "Ada says: hi",
        "Say whom",
    ):
        assert answer in printed
    assert "輪到你了" in await converse(server.url, "--lang", "zh-TW", lines=b"board\nquit\n")
