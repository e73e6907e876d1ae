from iceflow_protocol.club import ListGames, ShowPlayer
from iceflow_server.store import Store
from iceflow_server.store.club import history
from scripts.season import season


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
                ListGames("1", name="ada", opponent="BO", board="diomede"),
            ]
            games = [await store.query(history.games, each) for each in lists]
            return games, await store.query(history.profile, ShowPlayer("1", ada))

        games, profile = await answers()
        assert all(each.games for each in games)
        assert games[0].boards == ("bering", "diomede")
        assert games[0].months == tuple(f"2026-{month:02}" for month in range(12, 0, -1))
        assert profile.player.games > 40
        monkeypatch.setattr(history, "_MANY_GAMES", 0)
        assert await answers() == (games, profile)
