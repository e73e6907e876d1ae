"""One commit, with all that was waiting for it. This blocks, and runs on the store's thread."""

from collections.abc import Callable
from sqlite3 import Connection

from attrs import define, field

from iceflow_server.store.database import is_of_the_disk
from iceflow_server.store.tables import journal

Work = Callable[[Connection], object]


@define
class Group:
    lines: list[journal.Entry] = field(factory=list)
    works: list[Work] = field(factory=list)


def write(database: Connection, group: Group) -> list[object]:
    """Return what each work gave, or what it raised. If this raises, nothing has been written."""
    if not group.works and journal.is_one_statement(group.lines):
        journal.append(database, group.lines)
        return []
    database.execute("BEGIN IMMEDIATE")
    try:
        outcomes = [_whole_or_not_at_all(database, work) for work in group.works]
        # Last, so that a step cancels the time that was noted while it was being thought about.
        journal.append(database, group.lines)
        database.execute("COMMIT")
    except BaseException:
        database.rollback()
        raise
    return outcomes


def _whole_or_not_at_all(database: Connection, work: Work) -> object:
    database.execute("SAVEPOINT work")
    try:
        outcome = work(database)
    except Exception as error:
        if is_of_the_disk(error) or not database.in_transaction:
            raise
        database.execute("ROLLBACK TO work")
        outcome = error
    database.execute("RELEASE work")
    return outcome
