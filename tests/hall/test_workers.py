"""Worker processes start, stop and fail without harm to the server."""

import asyncio
import io
import json
import logging
import multiprocessing
import os
import sys
from multiprocessing import resource_tracker, spawn
from multiprocessing.context import SpawnContext

import pytest

from iceflow_client import RefusedError, connect
from iceflow_server.workers import WorkerPool
from tests.support.servers import ADA, fetch, serve, started_table, wire


@pytest.fixture
def spawned(monkeypatch):
    """Start workers as a host's server does, and not from the tests' warm process."""
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: SpawnContext())


@pytest.fixture
async def pool():
    yield (pool := WorkerPool())
    await pool.close()


async def test_the_pool_starts_afresh_after_a_worker_dies(pool):
    first = await pool.run(os.getpid)
    worker = next(each for each in multiprocessing.active_children() if each.pid == first)
    worker.kill()
    worker.join()
    assert await pool.run(os.getpid) not in (first, os.getpid())


async def test_a_job_that_fails_is_no_failure_of_the_workers(pool, tmp_path):
    with pytest.raises(FileNotFoundError):
        await pool.run(os.stat, tmp_path / "missing")
    assert await pool.probe() is None


@pytest.mark.usefixtures("spawned")
async def test_the_first_worker_starts_while_a_screen_holds_standard_error(pool, monkeypatch):
    class Captured(io.StringIO):
        def fileno(self):
            """As Textual's does."""
            return -1

    # The helper process that is given standard error starts only once, with the first worker.
    tracker = resource_tracker.ResourceTracker()
    for name in ("register", "unregister", "getfd"):
        monkeypatch.setattr(resource_tracker, name, getattr(tracker, name))
    monkeypatch.setattr(sys, "stderr", Captured())
    assert await pool.run(os.getpid) != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="needs the POSIX way to spawn")
@pytest.mark.usefixtures("spawned")
async def test_health_fails_for_as_long_as_workers_cannot_start(server, monkeypatch, tmp_path):
    async with wire(server) as raw:
        table = await started_table(raw, quick_start=True, hints=True)
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        resource_tracker.ensure_running()
        with monkeypatch.context() as moved:
            moved.setattr(spawn, "get_executable", lambda: bytes(tmp_path / "gone"))
            with pytest.raises(RefusedError):
                await ada.advice(ada.view.step_count)
            response, body = await fetch(server, "/health")
            assert response.status == 503
            assert "worker process cannot be started" in json.loads(body)["problem"]
        assert (await fetch(server, "/health"))[0].status == 200


@pytest.mark.parametrize("worker_started", [False, True])
async def test_stopping_with_hints_queued_logs_no_error_and_leaves_no_worker(
    tmp_path, caplog, monkeypatch, worker_started
):
    before, tasks = set(multiprocessing.active_children()), asyncio.all_tasks()
    real, stopped = WorkerPool.run, asyncio.Event()

    async def run_once_stopped(*arguments):
        await stopped.wait()
        return await real(*arguments)

    monkeypatch.setattr("iceflow_server.net.transport.sockets._GOODBYE_SECONDS", 0)
    async with serve(tmp_path) as server, wire(server) as raw:
        table = await started_table(raw, quick_start=True, hints=True)
        if worker_started:
            assert (await raw.ask("advise", table=table, step_count=0))["type"] == "advice"
        monkeypatch.setattr(WorkerPool, "run", run_once_stopped)
        for step_count in (1, 2, 3):
            await raw.send({"type": "advise", "id": "a", "table": table, "step_count": step_count})
        await raw.settle()
        assert not raw.all("refused")
    stopped.set()
    await asyncio.gather(*(asyncio.all_tasks() - tasks), return_exceptions=True)
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []
    assert set(multiprocessing.active_children()) <= before
