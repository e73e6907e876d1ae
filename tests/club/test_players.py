import pytest

from iceflow_client import connect
from iceflow_protocol import club, limits, requests
from tests.support.club import ask, history, players, ratings, refusal, seated, won_by
from tests.support.servers import fetch, serve


@pytest.mark.parametrize("name", ["Ada", " ADA ", "\uff21da", "A\u200dda"])
async def test_a_name_that_looks_like_a_players_is_taken(four, stranger, name):
    assert await refusal(ask(stranger, club.Enrol, name)) == "name_taken"
    assert await refusal(ask(four[1], club.RenamePlayer, name)) == "name_taken"


async def test_a_bare_token_plays_as_a_guest_and_never_under_a_players_name(four, stranger):
    ada = four[0]
    stranger.name = "Ada"
    await won_by(stranger, four[1])
    assert [(seat.name, seat.player) for seat in stranger.view.seats] == [
        ("Ada 2", None),
        ("Bo", four[1].number),
    ]
    assert (stranger.view.unrated, await ratings(ada)) == ("guests", {})
    await ada.create(2, "Ada")
    borrowing = requests.Join, "Ada"
    await stranger.watch(ada.view.code)
    assert await refusal(stranger.act(*borrowing, player=stranger.token)) == "not_a_player"


async def test_an_invitation_adds_one_device_to_which_the_seats_follow(four, stranger, host):
    ada, bo, *_ = four
    code = await seated(ada, bo)
    invitation = (await ask(ada, club.Invite)).invitation
    assert (await ask(stranger, club.SignIn, invitation=invitation)).player.name == "Ada"
    assert await refusal(ask(host, club.SignIn, invitation=invitation)) == "lapsed"
    assert [table.code for table in await stranger.find([], stranger.token)] == [code]
    await stranger.watch(code)
    await stranger.play(stranger.choices[0].step)
    await ask(stranger, club.SignOut)
    await stranger.until(lambda: not stranger.seats)
    assert ada.seats == (0,)


async def test_a_pin_brings_a_player_back_after_a_restart_to_their_seat_and_rating(tmp_path):
    async with serve(tmp_path) as server, players(server.url, "Ada", "Bo") as (ada, bo):
        await won_by(ada, bo)
        code, before = await seated(ada, bo), await ratings(ada)
        assert await refusal(ask(ada, club.SetPin, "12a4")) == "bad_pin"
        await ask(ada, club.SetPin, "48151623")
    assert not any(b"48151623" in path.read_bytes() for path in tmp_path.iterdir())
    async with serve(tmp_path) as server, connect(server.url) as phone:
        assert await refusal(ask(phone, club.SignIn, "Bo", "48151623")) == "no_pin"
        you = await ask(phone, club.SignIn, "ada", "\uff14815 1623")
        await phone.watch(code)
        assert ((you.player.rating, you.player.games), phone.seats) == (before["Ada"], (0,))


async def test_guesses_at_a_pin_run_out_but_the_hosts_tap_still_works(four, stranger, host):
    await ask(four[0], club.SetPin, "2468")
    for _ in range(limits.PIN_GUESSES):
        assert await refusal(ask(stranger, club.SignIn, "Ada", "1111")) == "wrong_pin"
    assert await refusal(ask(stranger, club.SignIn, "Ada", "2468")) == "too_many_pins"
    for agree in (False, True):
        code = (await ask(stranger, club.SignIn, "Ada")).claim
        assert (await ask(host, club.Oversee)).claims == (club.Claim(code, "Ada", "127.0.0.1"),)
        await ask(host, club.LetIn, code, agree)
        you = await ask(stranger, club.Identify)
        assert (bool(you.player), you.claim) == (agree, None)


async def test_people_who_share_a_screen_are_each_a_player_with_a_seat_of_their_own(four):
    ada, bo, *_ = four
    code = await ada.create(2, "Ada", start_when_full=True)
    await ada.act(requests.Join, "Bo", 1, player=bo.token)
    await bo.watch(code)
    assert (ada.seats, bo.seats, ada.view.unrated) == ((0, 1), (1,), "shared")
    await bo.act(requests.Resign, 1)
    assert (await history(bo, player=bo.number), await ratings(bo)) == ([code], {})


async def test_a_new_name_reaches_every_game_and_frees_the_old_one(four, stranger):
    ada, bo, *_ = four
    past, present = await won_by(ada, bo), await seated(ada, bo)
    await ada.act(requests.Say, "Hello")
    await ask(ada, club.RenamePlayer, "Augusta")
    await bo.until(lambda: bo.view.seats[0].name == "Augusta")
    assert [line.name for line in await bo.chat()] == ["Augusta"]
    await ask(stranger, club.Enrol, "Ada")
    await stranger.watch(present)
    assert stranger.seats == ()
    assert (await history(bo, name="augusta"), await history(bo, name="Ada")) == ([past], [])


async def test_erasing_leaves_no_name_and_keeps_the_games_of_others_whole(server, four):
    ada, bo, cy, di = four
    past, present = await won_by(ada, bo, cy, di), await seated(ada, bo, cy, di)
    await ada.act(requests.Say, "I am Ada")
    before = await ratings(bo)
    assert (await ask(ada, club.Erase)).player is None
    del before["Ada"]
    assert await ratings(bo) == before
    await bo.until(lambda: bo.choices)
    assert bo.view.seats[0].kind == "bot"
    assert "Ada" not in str([await bo.chat(), await bo.ask_club(club.ListGames)])
    for code in (past, present):
        response, record = await fetch(server, f"/tables/{code}/record.json")
        assert (response.status, b'"Bo"' in record, b"Ada" in record) == (200, True, False)
    assert await refusal(bo.ask_club(club.ShowPlayer, ada.number)) == "no_such_player"
