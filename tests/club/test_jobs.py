"""A long change is accepted in one commit, and is made whole whatever happens next."""

import asyncio
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import count

import pytest

from iceflow_client import connect
from iceflow_protocol import club, events, requests
from iceflow_server import ratings as model
from iceflow_server.club import jobs
from iceflow_server.club import rerating as rerating_job
from iceflow_server.store import Store
from iceflow_server.store.club import jobs as job_rows
from iceflow_server.store.club import rerating
from iceflow_server.store.commits import transaction
from iceflow_server.store.database import FILE_NAME
from scripts.season import season
from tests.support.club import ask, history, jobs_done, players, ratings, refusal, seated, won_by
from tests.support.servers import fetch, serve, wire

SECRETS = {name: f"the secret of {name}'s device" for name in ("Ada", "Bo", "Cy", "Di")}


class Disk:
    """Counts commits, and fills after as many more as it has `room` for."""

    def __init__(self, write):
        self.commits, self.room, self._write = 0, None, write

    def write(self, database, group):
        if self.room == 0:
            raise sqlite3.OperationalError("database or disk is full")
        self.commits, self.room = self.commits + 1, self.room and self.room - 1
        return self._write(database, group)


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(transaction, "write", (fake := Disk(transaction.write)).write)
    return fake


@pytest.fixture(scope="module")
async def played(tmp_path_factory):
    async with Store.open(folder := tmp_path_factory.mktemp("season")) as store:
        return folder, await season(store, SECRETS, 120)


@pytest.fixture
def past(tmp_path, played):
    """The numbers of four players who have played 120 games."""
    shutil.copy(played[0] / FILE_NAME, tmp_path)
    return played[1]


@asynccontextmanager
async def hosting(folder):
    async with serve(folder) as server, connect(server.url, token=server.host_token) as host:
        yield server, host


def stored(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute(query, values).fetchall()


def headers_with(folder, name):
    return len(stored(folder, "SELECT 1 FROM tables WHERE instr(header, ?)", f'"{name}"'))


def recomputed(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        skills, _ = rerating.rated({}, rerating.rated_games(database))
        names = dict(database.execute("SELECT number, name FROM players"))
    return {names[n]: (model.shown(skill.mu), skill.games) for n, skill in skills.items()}


@pytest.fixture
def held_rerating(monkeypatch):
    """The first re-rating stops just before its last commit, until it is let go."""
    reached, let_go, change = asyncio.Event(), asyncio.Event(), Store.change

    async def held(store, work, *arguments):
        if work is rerating.finish:
            reached.set()
            await let_go.wait()
        return await change(store, work, *arguments)

    monkeypatch.setattr(Store, "change", held)
    monkeypatch.setattr(jobs, "_ANSWER_SECONDS", 0)
    return reached, let_go


async def test_a_rename_takes_a_commit_for_fifty_games_and_not_for_each(tmp_path, past, disk):
    games = headers_with(tmp_path, "Ada")
    async with hosting(tmp_path) as (_, host):
        before = disk.commits
        await ask(host, club.RenamePlayer, "Augusta", past[0])
        await jobs_done(host)
        assert disk.commits - before <= 6 < games / 10
    assert (headers_with(tmp_path, "Ada"), headers_with(tmp_path, "Augusta")) == (0, games)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("room", [1, 2, 4])
async def test_a_merger_that_was_accepted_is_made_whole_after_a_full_disk(
    tmp_path, past, disk, room, restart
):
    ada, bo, *_ = past
    async with hosting(tmp_path) as (server, host):
        disk.room = room
        await ask(host, club.Merge, ada, bo)
        (job,) = (await ask(host, club.Oversee)).jobs
        assert (job.kind, job.problem) == ("merge", "database or disk is full")
        assert "Ada" not in str(await host.ask_club(club.ListGames))
        if not restart:
            disk.room = None
            await fetch(server, "/health")
            await jobs_done(host)
    disk.room = None
    async with hosting(tmp_path) as (_, host):
        await jobs_done(host)
        assert await ratings(host) == recomputed(tmp_path)
    assert (headers_with(tmp_path, "Ada"), stored(tmp_path, "SELECT * FROM jobs")) == (0, [])


async def test_a_change_that_cannot_be_stored_is_refused_and_changes_nothing(disk, four, host):
    ada, bo, *_ = four
    before, disk.room = await host.ask_club(club.ListPlayers), 0
    for wish in [
        (club.Merge, ada.number, bo.number),
        (club.Erase, ada.number),
        (club.RenamePlayer, "Augusta", ada.number),
        (club.Ban, ada.number),
    ]:
        assert await refusal(ask(host, *wish)) == "not_stored"
    assert (await host.ask_club(club.ListPlayers)).players == before.players
    assert (await ask(host, club.Oversee)).jobs == ()
    disk.room = None


async def test_an_erased_name_leaves_an_event_at_once_even_on_a_full_disk(disk, server, four, host):
    ada = four[0]
    code = (await ask(host, events.CreateEvent, "Tuesday", 1, 2)).event
    await ada.ask_club(events.CheckIn, code, ada.token, "Ada")
    disk.room = 1
    assert (await ask(ada, club.Erase)).player is None
    response, standings = await fetch(server, f"/events/{code}/standings.json")
    assert (response.status, b"Ada" in standings) == (200, False)
    disk.room = None


async def test_a_repeat_gets_the_same_answer_even_from_the_next_server(tmp_path, past):
    ada, bo, cy, _ = past
    answers = []
    for _ in range(2):
        async with serve(tmp_path) as server, wire(server) as raw:
            host = {"token": server.host_token}
            answers.append(
                [
                    await raw.ask("merge", id="1", player=ada, into=bo, **host),
                    await raw.ask("rename_player", id="2", player=cy, name="Cyd", **host),
                    await raw.ask("erase", id="3", token=SECRETS["Cy"]),
                ]
            )
            anew = await raw.ask("merge", id="4", player=ada, into=bo, **host)
            assert anew["code"] == "no_such_player"
    assert answers[0] == answers[1]
    assert [each["type"] for each in answers[1]] == ["accepted", "you", "you"]


async def test_a_merger_during_a_rerating_is_rated_too(tmp_path, past, held_rerating, monkeypatch):
    reached, let_go = held_rerating
    monkeypatch.setattr(rerating_job, "_GAMES_AT_A_TIME", 121)
    async with hosting(tmp_path) as (_, host):
        await ask(host, club.DeleteTables, tuple(await history(host)))
        await reached.wait()
        await ask(host, club.Merge, past[0], past[1])
        while [job.stage for job in (await ask(host, club.Oversee)).jobs] != ["ratings"] * 2:
            pass
        let_go.set()
        await jobs_done(host)
        assert await ratings(host) == recomputed(tmp_path)


async def test_an_erasure_just_as_a_rename_ends_leaves_the_name_in_no_game(
    tmp_path, past, monkeypatch
):
    query, looks = Store.query, count(1)
    renamed, erased, rename_done = (asyncio.Event() for _ in range(3))

    async def in_the_worst_order(store, work, *arguments):
        look = work is job_rows.tables_behind and next(looks)
        if look == 3:
            await rename_done.wait()
        found = await query(store, work, *arguments)
        if look == 2:
            renamed.set()
            await erased.wait()
        return found

    monkeypatch.setattr(Store, "query", in_the_worst_order)
    monkeypatch.setattr(jobs, "_ANSWER_SECONDS", 0)
    async with hosting(tmp_path) as (_, host):
        await ask(host, club.RenamePlayer, "Augusta", past[0])
        await renamed.wait()
        await ask(host, club.Erase, past[0])
        erased.set()
        while len((await ask(host, club.Oversee)).jobs) > 1:
            pass
        rename_done.set()
        await jobs_done(host)
    assert headers_with(tmp_path, "Augusta") == 0


async def test_a_damaged_table_holds_up_no_merger(tmp_path, past):
    ((code,),) = stored(tmp_path, "SELECT min(code) FROM sitters WHERE player = ?", past[0])
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE tables SET header = 'spoiled' WHERE code = ?", (code,))
    async with hosting(tmp_path) as (_, host):
        await ask(host, club.Merge, past[0], past[3])
        await jobs_done(host)
        assert await ratings(host) == recomputed(tmp_path)
    assert stored(tmp_path, "SELECT code FROM sitters WHERE player = ?", past[0]) == []


async def test_a_move_waits_for_neither_its_players_rename_nor_a_deletion(
    held_rerating, four, host, monkeypatch
):
    ada, bo, *_ = four
    reached, let_go = held_rerating
    monkeypatch.setattr(jobs, "_ANSWER_SECONDS", 600)
    old, _ = await won_by(ada, bo), await seated(ada, bo)
    deleting = asyncio.create_task(ask(host, club.DeleteTables, (old,)))
    await reached.wait()
    assert (await ask(ada, club.RenamePlayer, "Augusta")).player.name == "Augusta"
    await ada.play(ada.choices[0].step)
    assert [(job.kind, job.stage) for job in (await ask(host, club.Oversee)).jobs] == [
        ("delete", "ratings")
    ]
    let_go.set()
    await deleting
    assert await ratings(host) == {}


async def test_what_the_last_release_left_half_done_is_finished(tmp_path, past):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE players SET name = 'Augusta' WHERE number = ?", past[:1])
        database.execute("UPDATE players SET name = NULL, heir = ? WHERE number = ?", past[2:])
        database.execute("INSERT INTO settings VALUES ('rerate', 'true')")
    async with hosting(tmp_path) as (_, host):
        await jobs_done(host)
        assert await ratings(host) == recomputed(tmp_path)
    assert headers_with(tmp_path, "Ada") == headers_with(tmp_path, "Di") == 0


async def test_an_erased_name_and_its_chat_are_in_no_file(tmp_path):
    name, words = "Zebedee", "my own words"
    async with serve(tmp_path) as server, players(server.url, name, "Bo") as (gone, bo):
        await won_by(gone, bo)
        await gone.act(requests.Say, words)
        branch = await bo.branch(0, "Bo", 1)
    # As a server without secure_delete leaves it.
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(
            f"PRAGMA secure_delete = 0; CREATE TABLE t AS SELECT '{name} {words}'; DROP TABLE t"
        )
    async with hosting(tmp_path) as (_, host):
        await ask(host, club.Erase, gone.number)
        await jobs_done(host)
        await host.watch(branch)
        assert [seat.name for seat in host.view.origin.seats] == ["?", "Bo"]
        for path in tmp_path.glob(f"{FILE_NAME}*"):
            content = path.read_bytes()
            assert (name.encode() in content, words.encode() in content) == (False, False)


async def test_a_whole_room_enrols_in_a_few_commits_and_one_name_goes_to_one(disk, server):
    async def enrol(number):
        async with wire(server) as raw:
            await everybody.wait()
            name = f"Guest {number % 20}"
            return (await raw.ask("enrol", token=f"the secret of phone {number}", name=name))[
                "type"
            ]

    everybody, before = asyncio.Barrier(40), disk.commits
    answers = await asyncio.gather(*map(enrol, range(40)))
    assert (answers.count("you"), answers.count("refused")) == (20, 20)
    assert disk.commits - before < 20
