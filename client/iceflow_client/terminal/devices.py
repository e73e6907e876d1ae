"""The commands `pin` and `devices`, with which a player looks after their own account."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from iceflow_client import RefusedError
from iceflow_client.connection import new_token
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import club
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable


async def set_pin(visit: Visit, line: str) -> str:
    """Read `NEW`, or `NEW was OLD`. A space alone would not do, since a PIN may have spaces."""
    pin, _, current = line.lower().partition("was")
    secret = await visit.player() or new_token()
    with _explaining(visit, "terminal.pin.how"):
        await visit.connection.ask_club(club.SetPin, secret, pin, current_pin=current or None)
    return visit.words("account.pin_saved")


async def devices(visit: Visit, line: str) -> str:
    """Return the list of devices. Given `NUMBER` or `NUMBER PIN`, sign that one out first."""
    connection, t = visit.connection, visit.words
    secret = await visit.player(enrol=False) or new_token()

    async def listed() -> dict[str, club.Device]:
        answer = await connection.ask_club(club.ListDevices, secret)
        others = (each for each in answer.devices if not each.this)
        return {str(n): each for n, each in enumerate(others, 1)}

    number, _, pin = " ".join(line.split()).partition(" ")
    if number:
        handle = chosen.device if (chosen := (await listed()).get(number)) else ""
        with _explaining(visit, "terminal.devices.how"):
            await connection.ask_club(club.RemoveDevice, secret, handle, pin or None)
    lines = []
    for key, device in (await listed()).items():
        day = device.seen and datetime.fromisoformat(device.seen).astimezone().date().isoformat()
        label = printable(device.label or t("account.unknown_device"))
        lines.append(f"{key}. {label}" + (f" ({t('account.seen', date=day)})" if day else ""))
    return "\n".join([*lines, t("terminal.devices.how" if lines else "terminal.devices.none")])


@contextmanager
def _explaining(visit: Visit, how: str) -> Iterator[None]:
    """Add how to give the PIN, if it turns out to be needed."""
    try:
        yield
    except RefusedError as error:
        if error.code != club.ClubRefusal.PIN_NEEDED.code:
            raise
        raise IceflowError(f"{visit.words.refusal(error)} {visit.words(how)}") from error
