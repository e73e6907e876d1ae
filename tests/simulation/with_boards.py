"""Boards from the editor: the host keeps them and takes them off."""

from tests.simulation.wish import Wish, makes

# So few that the same board comes up again.
SEEDS = range(4)


def _keys(picture):
    return [board["key"] for board in picture.kept_boards]


def _asker(club):
    return club.anybody() if club.chance(0.15) else club.host


async def draft(club, device):
    """Return the key of a board that a device has opened in the editor, and had checked."""
    made = await device.ask("invent_board", seed=club.pick(SEEDS))
    return (await device.ask("check_board", content=made["file"]))["key"]


@makes(0.8)
async def keep_board(club):
    device, kept = _asker(club), _keys(club.now)
    key = await draft(club, device)
    replaced = club.pick(kept) if kept and club.chance(0.3) else None
    fields = {"token": device.token, "board": key} | ({"replacing": replaced} if replaced else {})
    wanted = {*kept} - {replaced} | {key}
    return Wish(device, fields, lambda now, _: {*_keys(now)} == wanted, may=device is club.host)


@makes(0.4)
async def remove_board(club):
    if not (kept := _keys(club.now)):
        return None
    device, key = _asker(club), club.pick(kept)
    fields, wanted = {"token": device.token, "key": key}, {*kept} - {key}
    return Wish(device, fields, lambda now, _: {*_keys(now)} == wanted, may=device is club.host)
