"""Rating every stored result again, after a merger or a deletion has changed the past."""

from sqlite3 import Connection

from iceflow_server import ratings
from iceflow_server.bots.pool import BotPool
from iceflow_server.ratings import Places, Skill
from iceflow_server.store import Store, results

_GAMES_TO_A_COMMIT = 500
Trail = list[tuple[str, dict[int, Skill]]]


async def rerate_if_asked(store: Store) -> None:
    """The sums are done in another process, and stored a little at a time, so play goes on."""
    if not await store.query(_asked):
        return
    games, pool = await store.query(results.rated_games), BotPool.in_background()
    try:
        many = len(games) > _GAMES_TO_A_COMMIT
        skills, trail = await pool.run(_rated, {}, games) if many else _rated({}, games)
    finally:
        await pool.close()
    for start in range(0, len(trail), _GAMES_TO_A_COMMIT):
        await store.change(_keep, trail[start : start + _GAMES_TO_A_COMMIT])
    await store.change(_finish, skills, games[-1][0] if games else 0)


def _asked(database: Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM settings WHERE name = 'rerate'").fetchone())


def _rated(
    skills: dict[int, Skill], games: list[tuple[int, str, Places]]
) -> tuple[dict[int, Skill], Trail]:
    trail = ratings.after_games(skills, (places for _, _, places in games))
    return skills, [(code, after) for (_, code, _), after in zip(games, trail, strict=True)]


def _keep(database: Connection, trail: Trail) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for code, skills in trail:
            results.keep_trail(database, code, skills)


def _finish(database: Connection, skills: dict[int, Skill], last: int) -> None:
    """Take in the games that have ended meanwhile, and put the new ratings in place at once."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for code, after in _rated(skills, results.rated_games(database, last))[1]:
            results.keep_trail(database, code, after)
        database.execute("UPDATE players SET mu = NULL, sigma = NULL, games = 0 WHERE games")
        results.keep_skills(database, skills)
        database.execute("DELETE FROM settings WHERE name = 'rerate'")
