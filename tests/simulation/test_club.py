"""The whole club at once. `--seeds 0-49 --requests 200` is the long form."""

from iceflow_protocol import codec
from tests.simulation.club import Club
from tests.simulation.machine import Machine
from tests.simulation.wish import MAKERS

CHANGE_NOTHING = {
    *("hello", "ping", "watch", "unwatch", "follow_event", "unfollow_event", "identify", "oversee"),
    *("list_tables", "find_tables", "list_steps", "list_chat", "look_back", "list_events"),
    *("list_players", "show_player", "list_games", "list_all_tables", "list_puzzles"),
    *("show_board", "show_variant", "rehearse", "explain", "foresee", "explain_puzzle"),
    *("analyse", "advise", "suggest", "review", "tune_in", "react", "scout"),
    *(
        "check_reach",
        "prepare_backup",
        "look",
        "show_ladder",
        "show_voyage",
        "list_devices",
        "list_claims",
    ),
    *("open_board", "try_board", "list_kept_boards"),
}
ON_THE_WAY_TO_ANOTHER = {"upload", "invite", "invent_board", "check_board"}


def test_every_request_that_changes_anything_is_simulated():
    assert MAKERS.keys() == codec.REQUESTS.keys() - CHANGE_NOTHING - ON_THE_WAY_TO_ANOTHER


async def test_the_club_keeps_every_promise(seed, request, tmp_path, monkeypatch):
    length, patience = map(request.config.getoption, ("--requests", "--patience"))
    club = Club(Machine(tmp_path, seed, monkeypatch), seed, length, patience)
    try:
        await club.run()
    finally:
        print(*club.log, dict(club.counts), sep="\n")
    assert club.broken == {}
