from iceflow_protocol import club, events, requests
from iceflow_protocol.club import ListGames, ShowPlayer
from iceflow_server.store import Store
from iceflow_server.store.club import history
from scripts.season import season
from tests.support.club import ask, players, won_by
from tests.support.club import history as found


async def test_the_past_is_the_same_whether_a_player_counts_as_having_few_games_or_many(
    tmp_path, monkeypatch
):
    secrets = {name: f"the secret of the device of {name}" for name in ("Ada", "Bo", "Cy", "Di")}
    async with Store.open(tmp_path) as store:
        ada, *_, di = await season(store, secrets, 80)

        async def answers():
            lists = [
                ListGames("1", player=ada, month="2026-03"),
                ListGames("1", player=di, before=60),
                ListGames("1", name="ada", opponent="BO", board="chukchi"),
            ]
            games = [await store.query(history.games, each) for each in lists]
            return games, await store.query(history.profile, ShowPlayer("1", ada))

        games, profile = await answers()
        assert all(each.games for each in games)
        assert games[0].boards == ("chukchi",)
        assert games[0].months == tuple(f"2026-{month:02}" for month in range(12, 0, -1))
        assert profile.player.games > 40
        monkeypatch.setattr(history, "_MANY_GAMES", 0)
        assert await answers() == (games, profile)


async def test_history_finds_a_name_however_it_is_typed(server):
    async with players(server.url, "Élodie", "Даша", "Bo", "Mary Bond", "小明") as everybody:
        elodie, dasha, bo, mary, ming = everybody
        first, second, third = (
            await won_by(elodie, bo),
            await won_by(dasha, mary),
            await won_by(ming, bo),
        )
        bots = await ming.create(2, ming.name, start_when_full=True)
        await ming.add_bot("easy")
        await ming.act(requests.Resign, 0)
        shown = {"電腦\uff1a第 1 級": "easy", "海鸚": "Puffin"}
        wanted = {
            **dict.fromkeys(("élodie", "ELODIE", "e\u0301lo", " \uff25lodie "), (first,)),
            **dict.fromkeys(("даша", "Да", "bond", "mary b"), (second,)),
            **dict.fromkeys(("puffin", "Puf", "easy", "海鸚", "電腦:第 1 級"), (bots,)),
            **dict.fromkeys(("%", "_", "nobody"), ()),
            "Bo": (third, first),
            "B": (third, second, first),
            "明": (bots, third),
        }
        assert {
            each: tuple(await found(bo, name=each, bot_names=shown)) for each in wanted
        } == wanted


async def test_history_says_which_event_a_game_was_in(four, host):
    ada, bo, *_ = four
    code = (await ask(host, events.CreateEvent, "Tuesday", 1, 2)).event
    for player in (ada, bo):
        await player.ask_club(events.CheckIn, code, player.token, player.name)
    await host.ask_club(events.StartRound, code, host.token, 1)
    (table,) = await ada.find([], ada.token)
    await ada.watch(table.code)
    await ada.act(requests.Resign, ada.seats[0])
    await won_by(ada, bo)
    games = (await ada.ask_club(club.ListGames)).games
    assert [(game.event, game.event_name) for game in games] == [(None, None), (code, "Tuesday")]
