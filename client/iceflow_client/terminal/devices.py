"""The `devices` command: a player's devices, by number, and signing one of them out."""

from datetime import datetime

from iceflow_client.connection import new_token
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import club
from iceflow_protocol.text import printable


async def devices(visit: Visit, number: str) -> str:
    """Sign out the device with a number, if one is given, and return the list."""
    connection, t = visit.connection, visit.words
    secret = await visit.player(enrol=False) or new_token()

    async def listed() -> dict[str, club.Device]:
        answer = await connection.ask_club(club.ListDevices, secret)
        others = (each for each in answer.devices if not each.this)
        return {str(n): each for n, each in enumerate(others, 1)}

    if number := number.strip():
        chosen = (await listed()).get(number)
        await connection.ask_club(club.RemoveDevice, secret, chosen.device if chosen else "")
    lines = []
    for key, device in (await listed()).items():
        day = device.seen and datetime.fromisoformat(device.seen).astimezone().date().isoformat()
        label = printable(device.label or t("account.unknown_device"))
        lines.append(f"{key}. {label}" + (f" ({t('account.seen', date=day)})" if day else ""))
    return "\n".join([*lines, t("terminal.devices.how" if lines else "terminal.devices.none")])
