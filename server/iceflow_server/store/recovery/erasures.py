"""Erasing in an older copy whoever has been erased since, and leaving the rest of its day."""

import json
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from iceflow_server.store.club import jobs, members
from iceflow_server.store.database import rewrite
from iceflow_server.store.recovery import files
from iceflow_server.store.tables import rows
from iceflow_server.table import with_fate


class Erasure(NamedTuple):
    players: list[int]
    """Those who were merged into the player are the same person, and may be apart in a copy."""
    barred_name: str | None


def finished(database: Connection) -> list[Erasure]:
    query = """
        SELECT json_group_array(each.number), erased.barred_name
        FROM players AS each
        JOIN players AS erased ON erased.number = ifnull(each.heir, each.number)
        WHERE erased.name IS NULL AND erased.number NOT IN (
            SELECT player FROM jobs WHERE kind = 'erase'
        )
        GROUP BY erased.number
    """
    return [Erasure(json.loads(players), name) for players, name in database.execute(query)]


def repeat_in(draft: Path, erased: list[Erasure]) -> None:
    with files.upgraded(draft) as database:
        present = {number for (number,) in database.execute("SELECT number FROM players")}
        for erasure in erased:
            for player in present.intersection(erasure.players):
                members.erase(database, player, erasure.barred_name)
                fate = members.fate(database, player)
                rows.amend(
                    database, jobs.tables_behind(database, player), partial(with_fate, fate=fate)
                )
                jobs.mend_index(database, fate, jobs.index_behind(database, player))
        database.commit()
        rewrite(database)
