import io
import zipfile
from base64 import b64encode

import pytest

from iceflow_client import connect
from iceflow_protocol import club, events, limits, requests
from iceflow_server.club import club as club_module
from tests.support.club import ask, history, players, ratings, refusal, seated, won_by
from tests.support.copies import WallClock
from tests.support.servers import fetch, serve


@pytest.mark.parametrize(
    "wish",
    [
        (club.Oversee,),
        (club.ListClaims,),
        (club.ListAllTables,),
        (club.DeleteTables, ("ABCDE",)),
        (club.Merge, 4, 5),
        (club.Ban, 5),
        (club.LetIn, "000"),
        (club.Configure, "Mine"),
        (club.RenamePlayer, "Rude", 5),
        (club.Erase, 5),
    ],
    ids=lambda wish: wish[0].__name__,
)
async def test_a_player_cannot_do_what_is_the_hosts(four, wish):
    assert await refusal(ask(four[0], *wish)) == "not_host"


async def test_the_host_sees_who_is_where(four, host):
    code = await seated(*four[:2])
    visitors = (await ask(host, club.Oversee)).visitors
    assert {visitor.name: visitor.table for visitor in visitors} == (
        {"Ada": code, "Bo": code, "Cy": None, "Di": None, None: None}
    )


async def test_deleting_tables_tells_their_players_and_rates_the_rest_again(four, host):
    ada, bo, cy, di = four
    kept = [await won_by(ada, bo), await won_by(cy, ada, bo, di), await won_by(bo, di)]
    before = await ratings(host), await host.ask_club(club.ShowPlayer, ada.number)
    doomed = await won_by(di, ada), await seated(bo, cy)
    assert await ratings(host) != before[0]
    await ask(host, club.DeleteTables, doomed)
    assert await refusal(bo.until(lambda: False)) == "no_such_table"
    assert await ratings(host) == before[0]
    assert (await host.ask_club(club.ShowPlayer, ada.number)).ratings == before[1].ratings
    assert [table.code for table in (await ask(host, club.ListAllTables)).games] == kept[::-1]


async def test_a_merger_gives_one_player_the_games_seats_and_devices_of_both(four, host):
    ada, bo, cy, di = four
    games = [await won_by(ada, bo), await won_by(cy, bo), await won_by(ada, cy)]
    code = await seated(cy, di)
    await ask(host, club.Merge, cy.number, ada.number)
    await ada.watch(code)
    await cy.until(lambda: cy.view.seats[0].name == "Ada" and cy.seats)
    assert (ada.seats, (await ask(cy, club.Identify)).player.number) == ((0,), ada.number)
    assert await history(host, player=ada.number) == games[::-1]
    assert {name: count for name, (_, count) in (await ratings(host)).items()} == {
        "Ada": 2,
        "Bo": 2,
    }


async def test_a_banned_player_only_watches_until_it_is_lifted(four, host, stranger):
    ada, bo, *_ = four
    await seated(ada, bo)
    await ask(host, club.Ban, ada.number)
    await ada.until(lambda: not ada.seats)
    assert await refusal(ada.act(requests.Say, "Rude")) == "banned"
    assert await refusal(ask(stranger, club.SignIn, "Ada")) == "banned"
    await ask(host, club.Ban, ada.number, banned=False)
    await ada.until(lambda: ada.choices)
    await ada.play(ada.choices[0].step)


async def test_settings_change_live_and_are_kept_until_a_flag_says_otherwise(tmp_path):
    def usual(connection):
        return {offer.name: offer.values[0] for offer in connection.server.offers}["starter"]

    async with serve(tmp_path) as server, connect(server.url, token=server.host_token) as host:
        assert await refusal(ask(host, club.Configure, usual={"starter": "me"})) == "bad_setting"
        await ask(host, club.Configure, "Ice Club", "walrus", {"starter": "vote"})
        assert (host.server.name, usual(host)) == ("Ice Club", "vote")
        assert await refusal(connect(server.url).__aenter__()) == "password_needed"
    async with serve(tmp_path) as server, connect(server.url, password="walrus") as guest:
        assert (guest.server.name, usual(guest)) == ("Ice Club", "vote")
    async with serve(tmp_path, password="seal") as server:
        assert (
            await refusal(connect(server.url, password="walrus").__aenter__()) == "wrong_password"
        )


async def test_the_backup_is_the_hosts_alone_and_serves_the_same_club(server, four, tmp_path):
    await won_by(*four)
    proof = f"Basic {b64encode(f':{server.host_token}'.encode()).decode()}"
    assert (await fetch(server, "/backup.zip"))[0].status == 403
    _, content = await fetch(server, "/backup.zip", Authorization=proof)
    zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path / "copy")
    async with serve(tmp_path / "copy") as copy, connect(copy.url, token=four[0].token) as ada:
        assert (await ask(ada, club.Identify)).player.name == "Ada"
        assert await ratings(ada) == await ratings(four[0]) != {}


async def test_imports_stop_at_a_cap_that_the_host_sees_and_can_make_room_under(
    server, four, host, monkeypatch
):
    ada = four[0]
    _, record = await fetch(server, f"/tables/{await won_by(*four)}/record.json")
    monkeypatch.setattr(limits, "COPIED_STEPS", 100)
    opened = await ada.import_record(record)
    usage = (await ask(host, club.Oversee)).copied_steps
    assert usage.used > usage.cap == 100
    assert await refusal(ada.import_record(record)) == "too_many_copies"
    assert [each.code for each in (await ask(host, club.ListAllTables, "import")).games] == [opened]
    await ask(host, club.DeleteTables, (opened,))
    await four[1].import_record(record)


async def test_beyond_their_cap_the_abandoned_tables_with_least_play_go(tmp_path, monkeypatch):
    async with serve(tmp_path) as server, players(server.url, "Ada", "Bo") as (ada, bo):
        finished, played = await won_by(ada, bo), await seated(ada, bo, hints=True)
        await ada.play(ada.choices[0].step)
        await ada.act(requests.Close)
        await ada.create(2, "Ada")
        await ada.act(requests.Close)
    monkeypatch.setattr(limits, "ABANDONED_TABLES", 1)
    monkeypatch.setattr(club_module, "_TIDY_SECONDS", 0.01)
    async with serve(tmp_path) as server, connect(server.url, token=server.host_token) as host:
        edition = host.lobby_edition
        await host.tables("finished")
        if len((await ask(host, club.ListAllTables)).games) > 2:
            await host.until(lambda: host.lobby_edition > edition)
        tables = (await ask(host, club.ListAllTables)).games
        assert [table.code for table in tables] == [played, finished]


async def test_a_game_that_is_taken_up_after_a_day_is_at_once_not_abandoned(server, monkeypatch):
    clock = WallClock(monkeypatch)
    async with (
        players(server.url, "Ada", "Bo") as (ada, bo),
        connect(server.url, token=server.host_token) as host,
    ):
        await seated(ada, bo, hints=True)
        clock.ahead = 30 * 3600
        assert [each.kind for each in (await ask(host, club.ListAllTables)).games] == ["abandoned"]
        await ada.play(ada.choices[0].step)
        assert [each.kind for each in (await ask(host, club.ListAllTables)).games] == ["people"]


async def test_an_organiser_who_plays_cannot_take_an_opponents_seat_away(four, host, stranger):
    ada, bo, *_ = four
    code = (await ask(ada, events.CreateEvent, "Tuesday", 1, 2)).event
    for player in (ada, bo):
        await player.ask_club(events.CheckIn, code, player.token, player.name)
    await ada.ask_club(events.StartRound, code, ada.token, 1)
    (table,) = await ada.find([], ada.token)
    for each in (ada, host):
        await each.watch(table.code)
    seat = 1 - ada.seats[0]
    assert (ada.may("remove", seat), ada.may("hand_over", seat)) == (False, False)
    assert await refusal(ada.act(requests.Remove, seat)) == "event_table"
    assert await refusal(ada.act(requests.HandOver, seat, stranger.token)) == "plays_here"
    await host.act(requests.HandOver, seat, stranger.token)


async def test_a_ban_on_a_shared_tablet_spares_its_other_player_and_admits_no_new_one(
    four, host, stranger
):
    async def on_the_tablet():
        return {each.name for each in (await ask(host, club.Oversee)).visitors} - {None, "Cy", "Di"}

    tablet, bo, *_ = four
    second = await tablet.ask_club(club.Enrol, "the tablet's second secret", "Rude")
    assert await on_the_tablet() == {"Ada, Rude", "Bo"}
    await ask(host, club.Ban, second.player.number)
    assert await refusal(tablet.ask_club(club.Enrol, stranger.token, "Kind")) == "banned"
    await seated(tablet, bo)
    assert await on_the_tablet() == {"Ada", "Bo"}
