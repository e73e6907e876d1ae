"""A person stays one person, and nobody becomes another."""

import json
from unittest.mock import ANY

import pytest

from iceflow_client import connect
from iceflow_client.terminal.identity import player_secret, sign_in
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.words import Words
from iceflow_protocol import club, limits, requests
from tests.support.club import ask, jobs_done, players, ratings, refusal, seated, won_by
from tests.support.servers import ADA, BO, CY, fetch, serve, started_table, wire


async def second_device(player, device):
    await ask(device, club.SignIn, invitation=(await ask(player, club.Invite)).invitation)


async def test_a_player_sees_their_devices_and_removes_a_lost_one(four, stranger):
    ada, bo, *_ = four
    await second_device(ada, stranger)
    await ask(stranger, club.Identify, "iPhone, Safari")
    await stranger.watch(await seated(ada, bo))
    own, lost = (await ask(ada, club.ListDevices)).devices
    assert (own.this, lost.this, lost.label, bool(lost.seen)) == (
        True,
        False,
        "iPhone, Safari",
        True,
    )
    assert await refusal(ask(bo, club.RemoveDevice, lost.device)) == "no_such_device"
    assert await refusal(ask(ada, club.Identify, "x" * 41)) == "bad_label"
    spare = (await ask(stranger, club.Invite)).invitation
    await ask(ada, club.RemoveDevice, lost.device)
    await stranger.until(lambda: not stranger.seats)
    assert await refusal(ask(stranger, club.SignIn, invitation=spare)) == "lapsed"


@pytest.mark.parametrize("sign_out_others", [False, True])
async def test_a_new_pin_can_sign_the_other_devices_out(four, stranger, sign_out_others):
    await second_device(four[0], stranger)
    assert (await ask(four[0], club.SetPin, "1357", sign_out_others)).player.has_pin
    assert ((await ask(stranger, club.Identify)).player is None) == sign_out_others


async def test_a_merger_keeps_a_pin_and_a_ban_that_only_one_had(four, host, stranger):
    ada, bo, cy, di = four
    await ask(ada, club.SetPin, "2468")
    await ask(host, club.Ban, cy.number)
    await ask(host, club.Merge, ada.number, bo.number)
    await ask(host, club.Merge, cy.number, di.number)
    assert (await ask(stranger, club.SignIn, "Bo", "2468")).player.number == bo.number
    assert (await ask(cy, club.Identify)).barred


async def test_a_game_in_which_both_of_a_merger_sat_stays_rated_for_the_others(four, host):
    ada, bo, cy, di = four
    await won_by(cy, ada, bo, di)
    await seated(ada, bo, cy, di)
    await ask(host, club.Merge, bo.number, ada.number)
    await jobs_done(host)
    await cy.until(lambda: cy.view.rated == (0, 2, 3))
    for loser, seat in ((ada, 0), (ada, 1), (di, 3)):
        await loser.act(requests.Resign, seat)
    assert {name: games for name, (_, games) in (await ratings(host)).items()} == (
        {"Ada": 2, "Cy": 2, "Di": 2}
    )


async def test_a_ban_outlasts_erasure_and_a_restart_until_the_host_lifts_it(tmp_path):
    async with serve(tmp_path) as server, players(server.url, "Rude") as (rude,):
        await rude.ask_club(club.Ban, server.host_token, rude.number)
        assert await refusal(ask(rude, club.SignOut)) == "banned"
        await rude.ask_club(club.Erase, server.host_token, rude.number)
    async with (
        serve(tmp_path) as server,
        connect(server.url, token=rude.token) as back,
        connect(server.url) as other,
        connect(server.url, token=server.host_token) as host,
    ):
        assert await ask(back, club.Identify) == club.You(ANY, barred=True)
        assert await refusal(ask(back, club.Enrol, "Kind")) == "barred"
        assert await refusal(back.ask_club(club.Enrol, CY, "Kind")) == "barred"
        await other.ask_club(club.Enrol, BO, "Di")
        assert await refusal(back.ask_club(club.Enrol, CY, "Di")) == "name_taken"
        assert await refusal(ask(other, club.Enrol, "RUDE")) == "barred_name"
        await back.watch(await other.create(2, "Bo"))
        assert (back.may("say"), back.may("join", 1)) == (False, False)
        (number,) = (await ask(host, club.Oversee)).barred
        await ask(host, club.Ban, number, banned=False)
        assert (await ask(back, club.Enrol, "Rude")).player.name == "Rude"


async def test_muting_a_spectators_line_takes_back_their_name_and_words(tmp_path):
    async with serve(tmp_path) as server, players(server.url, "Ada", "Bo") as (ada, bo):
        code = await seated(ada, bo)
        async with connect(server.url) as rude:
            await rude.watch(code)
            await rude.act(requests.Say, "Rude words", "Rude")
        await bo.act(requests.Say, "Oh dear")
        await ada.act(requests.Mute, line=1)
        said = [(line.name, line.text) for line in await ada.chat()]
        assert said == [("?", "..."), ("Bo", "Oh dear")]
    async with serve(tmp_path) as server, connect(server.url) as later:
        await later.watch(code)
        assert [(line.name, line.text) for line in await later.chat()] == said


async def test_a_line_from_a_seat_on_anothers_screen_follows_its_player(four, stranger):
    ada, bo, *_ = four
    await stranger.watch(await bo.create(2, "Bo"))
    await stranger.act(requests.Join, "Ada", player=ada.token)
    await stranger.act(requests.Say, "I am Ada")
    await ask(ada, club.Erase)
    await bo.until(lambda: bo.view.chat_edition)
    assert "Ada" not in str(await bo.chat())


async def test_a_named_seat_is_handed_over_but_not_its_player(four, host, stranger):
    ada, bo, *_ = four
    code = await seated(ada, bo)
    await host.watch(code)
    await host.act(requests.HandOver, 1, stranger.token)
    await stranger.watch(code)
    assert (stranger.seats, (await ask(stranger, club.Identify)).player) == ((1,), None)
    await stranger.act(requests.Resign, 1)
    assert "Bo" in await ratings(ada)


async def test_the_host_is_told_of_a_claim_and_it_outlasts_a_restart(tmp_path):
    async with serve(tmp_path) as server, players(server.url, "Ada"), wire(server) as host:
        assert (await host.ask("list_claims", token=server.host_token))["claims"] == []
        async with connect(server.url) as phone:
            code = (await ask(phone, club.SignIn, "Ada")).claim
            assert (await ask(phone, club.SignIn, "Ada")).claim == code
        await host.next("claims_changed")
    async with serve(tmp_path) as server, connect(server.url, token=phone.token) as phone:
        assert await ask(phone, club.Identify) == club.You(ANY, claim=code)
        async with wire(server) as host:
            for _ in range(2):
                answer = await host.ask("let_in", id="1", token=server.host_token, code=code)
                assert answer["type"] == "accepted"
        assert (await ask(phone, club.Identify)).player.name == "Ada"


async def test_a_refusal_by_the_host_is_told_from_a_lapse(four, host, stranger, monkeypatch):
    await ask(host, club.LetIn, (await ask(stranger, club.SignIn, "Ada")).claim, agree=False)
    assert await ask(stranger, club.Identify) == club.You(ANY, denied=True)
    monkeypatch.setattr(limits, "INVITATION_SECONDS", 0)
    assert await ask(stranger, club.SignIn, "Ada") == club.You(ANY)


async def test_one_watch_finds_which_token_has_the_seat(server):
    async with wire(server) as raw:
        table = await started_table(raw)
        for others, chosen, seats in (([CY[::-1], BO, ADA], 2, [1]), ([CY[::-1]], 0, [])):
            answer = await raw.ask("watch", table=table, token=CY, others=others)
            assert (answer["chosen"], raw.all("role")[-1]["seats"]) == (chosen, seats)
        many = [BO] * (limits.TOKENS_OFFERED + 1)
        assert (await raw.ask("watch", table=table, token=CY, others=many))["code"] == "malformed"


async def test_a_person_may_be_called_as_a_level_of_bot_is(stranger, four):
    stranger.name = "Easy"
    number = (await ask(stranger, club.Enrol, "Easy")).player.number
    await won_by(stranger, four[0])
    profile = await stranger.ask_club(club.ShowPlayer, number)
    assert (profile.player.level, profile.player.games) == (None, 1)


async def test_the_cookie_gives_back_only_secrets_that_are_still_a_devices(server, four):
    ada, bo, *_ = four
    offered = f"{ada.token} {bo.token} nobodys-secret-at-all"
    path = f"/servers/{ada.server.server_id}/secrets"
    response, _ = await fetch(server, path, Iceflow_Secrets=offered)
    new, old = response.headers.get_all("Set-Cookie")
    assert {"Max-Age=0", "Path=/device"} <= set(old.split("; "))
    cookie, *attributes = new.split("; ")
    assert {"HttpOnly", "SameSite=Strict"} <= set(attributes)
    await ask(bo, club.SignOut)
    jar = f'theirs="a; {cookie}'
    _, body = await fetch(server, path, Iceflow_Secrets="none", Cookie=jar)
    assert json.loads(body) == [ada.token]
    response, body = await fetch(server, path, Cookie=jar)
    assert (body, response.getheader("Set-Cookie")) == (b"[]", None)


async def as_terminal(address, folder, name=None):
    """Return the name and the secret that a terminal has at a server."""
    saved = Saved(name, "Explorer", folder)
    async with connect(address) as connection:
        await sign_in(connection, saved, Words("en"), None, print, None)
        return saved.name, await player_secret(connection, saved, enrol=False)


async def test_a_terminal_has_a_secret_for_each_server_whatever_its_address(tmp_path):
    home = tmp_path / "home"
    async with serve(tmp_path / "one") as one, serve(tmp_path / "two") as two:
        first, second = [await as_terminal(each.url, home, "Ada") for each in (one, two)]
        assert len({first[1], second[1], None}) == 3
        async with players(two.url, "Eve") as (eve,), connect(two.url, token=second[1]) as ada:
            for player in (ada, eve):
                link = f"{two.url}#player={(await ask(player, club.Invite)).invitation}"
                name, _ = await as_terminal(link, home)
        assert name == "Eve"
    async with serve(tmp_path / "one") as moved:
        assert await as_terminal(moved.url, home) == first


async def test_the_secret_that_the_last_release_saved_is_kept_where_it_is_known(tmp_path, server):
    home = tmp_path / "home"
    (seats := home / "seats" / "99a563ab2f6e21e9").mkdir(parents=True)
    (home / "name").write_text("Ada")
    async with players(server.url, "Ada") as (ada,), serve(tmp_path / "other") as other:
        (seats / "player.secret").write_text(ada.token)
        assert (await as_terminal(other.url, home))[1] not in (ada.token, None)
        assert await as_terminal(server.url, home) == ("Ada", ada.token)
