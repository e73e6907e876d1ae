import asyncio

from iceflow_server.runtime import background
from iceflow_server.runtime.background import BackgroundLoop, repeating


async def test_no_error_ends_what_goes_on_by_itself(monkeypatch, caplog):
    monkeypatch.setattr(background, "RETRY_SECONDS", 0)
    tries, done = [], asyncio.Event()

    async def step():
        tries.append(1)
        if len(tries) % 3:
            raise ZeroDivisionError
        done.set()

    BackgroundLoop("Table TEST", lambda: not done.is_set(), step).attend()
    await done.wait()
    done.clear()
    async with repeating(0, step):
        await done.wait()
    assert caplog.text.count("Table TEST could not go on") == 2
