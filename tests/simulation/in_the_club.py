"""What players ask about themselves, and the host about anybody."""

import json

from iceflow_server import puzzles
from tests.simulation.wish import Wish, makes

PIN = "2468"


def _guest(club):
    guests = [each for each in club.guests if not club.now.devices[each.label]]
    return club.pick(guests) if guests else None


def _member(club):
    """Return a player's device, and the player."""
    known = [each for each in club.guests if club.now.devices[each.label]]
    device = club.pick(known) if known else None
    return device, device and club.now.devices[device.label]


def _as_host(club, whole, **fields):
    """Now and then it is somebody else who asks."""
    device = club.anybody() if club.chance(0.1) else club.host
    return Wish(device, {"token": device.token, **fields}, whole, may=device is club.host)


def _people(club):
    return [player for player in club.now.players.values() if "level" not in player]


def _is(device, number):
    return lambda now, _: (now.devices[device.label] or {}).get("number") == number


@makes(6)
async def enrol(club):
    if not (device := _guest(club)):
        return None
    name = club.new_name()
    fields = {"token": device.token, "name": name}
    return Wish(device, fields, lambda now, _: now.devices[device.label]["name"] == name)


@makes(2)
async def sign_in(club):
    device, (other, player) = _guest(club), _member(club)
    if not (device and player):
        return None
    # What the device did as a guest becomes the player's, as in a merger.
    club.heirs.add(player["number"])
    if club.chance(0.4):
        fields = {"token": device.token, "name": player["name"]}
        if player.get("has_pin"):
            return Wish(device, fields | {"pin": PIN}, _is(device, player["number"]))
        return Wish(device, fields, lambda now, _: now.overview["claims"])
    invitation = (await other.ask("invite", token=other.token)).get("invitation", "none")
    fields = {"token": device.token, "invitation": invitation}
    return Wish(device, fields, _is(device, player["number"]))


@makes(2)
async def let_in(club):
    if not (claims := club.now.overview.get("claims")):
        return None
    code = club.pick(claims)["code"]
    wish = _as_host(
        club,
        lambda now, _: all(claim["code"] != code for claim in now.overview["claims"]),
        code=code,
        agree=club.chance(0.7),
    )
    wish.may = wish.may and None  # The player may have been barred since.
    return wish


@makes(0.7)
async def sign_out(club):
    device, player = _member(club)
    if not player:
        return None
    # It is then as new as any device, of which nothing can be known.
    return Wish(
        device,
        {"token": device.token},
        _is(device, None),
        then=lambda _: club.barred.discard(device.label),
    )


def _with_the_pin(club, player, wish):
    """Now and then the device is a friend's, who does not know it."""
    if player.get("has_pin") and club.chance(0.25):
        return Wish(wish.device, wish.fields, may=False)
    wish.fields["current_pin"] = PIN
    return wish


@makes(1)
async def set_pin(club):
    device, player = _member(club)
    if not player:
        return None

    def has_pin(now, _):
        return now.devices[device.label].get("has_pin")

    if player.get("has_pin") and club.chance(0.25):
        return _as_host(club, lambda *then: not has_pin(*then), player=player["number"])
    return _with_the_pin(club, player, Wish(device, {"token": device.token, "pin": PIN}, has_pin))


@makes(2)
async def rename_player(club):
    device, player = _member(club)
    if not player:
        return None
    name = club.new_name()

    def whole(now, _):
        seats = [seat for view in (*now.tables.values(), *now.history) for seat in view["seats"]]
        rows = [row for event in now.events.values() for row in event["entrants"].values()]
        named = (each for each in seats + rows if each.get("player") == player["number"])
        return {each["name"] for each in (now.devices[device.label], *named)} == {name}

    if club.chance(0.5):
        return _as_host(club, whole, player=player["number"], name=name)
    return Wish(device, {"token": device.token, "name": name}, whole)


@makes(1.5)
async def erase(club):
    device, player = _member(club)
    if not player or (club.steps < club.length / 3 and not player.get("banned")):
        return None

    def whole(now, _):
        return player["number"] not in now.players and not now.devices[device.label]

    wish = _with_the_pin(club, player, Wish(device, {"token": device.token}, whole))
    if club.chance(0.5):
        wish = _as_host(club, whole, player=player["number"])
    wish.then = lambda _: club.erased.add(player["name"])
    return wish


@makes(2)
async def merge(club):
    if len(people := _people(club)) < 3:
        return None
    old, heir = club.shuffled(people)[:2]
    labels = [
        label
        for label, player in club.now.devices.items()
        if player and player["number"] == old["number"]
    ]

    def whole(now, _):
        told = json.dumps([now.tables, now.entries, now.events])
        kept = now.players[heir["number"]].get("has_pin") or not old.get("has_pin")
        moved = all(now.devices[label]["number"] == heir["number"] for label in labels)
        return kept and moved and not any(f'"player": {old["number"]}{e}' in told for e in ",}")

    def then(_):
        club.heirs.add(heir["number"])
        club.barred -= set() if heir.get("banned") else set(labels)

    wish = _as_host(club, whole, player=old["number"], into=heir["number"])
    wish.then = then
    return wish


@makes(1)
async def ban(club):
    if not (people := _people(club)):
        return None
    player = club.pick(people)
    number, banned = player["number"], not player.get("banned")
    labels = {n for n, each in club.now.devices.items() if each and each["number"] == number}

    def whole(now, _):
        return all(bool(now.devices[label].get("banned")) == banned for label in labels)

    wish = _as_host(club, whole, player=number, banned=banned)
    wish.then = lambda _: (club.barred.update if banned else club.barred.difference_update)(labels)
    return wish


@makes(1.5)
async def delete_tables(club):
    if not club.now.entries:
        return None
    codes = club.shuffled(club.now.entries)[: club.pick([1, 1, 2])]
    return _as_host(club, lambda now, _: not now.entries.keys() & codes, codes=codes)


@makes(0.5)
async def configure(club):
    return _as_host(club, lambda *_: True, name=f"Club {club.steps}", usual={"fair_start": False})


@makes(0.5)
async def try_puzzle(club):
    device, player = _member(club)
    if not player or player.get("banned"):
        return None
    puzzle = club.pick([each for each in puzzles.shipped()[:20] if each.grade == 1])
    fields = {"token": device.token, "puzzle": puzzle.id, "steps": list(puzzle.solution)}
    return Wish(device, fields, lambda _, answer: answer["problem"].get("solved"))


@makes(0.2)
async def share_address(club):
    """A server on loopback has no address to share, so only the refusal is tried."""
    url = club.host.welcome["url"]
    return Wish(club.host, {"token": club.host.token, "url": url}, may=False)


@makes(0.7)
async def remove_device(club):
    device, player = _member(club)
    if not player:
        return None
    listed = (await device.ask("list_devices", token=device.token)).get("devices", ())
    if not (others := [each for each in listed if not each.get("this")]):
        return None

    def count(picture):
        return sum(each == picture.devices[device.label] for each in picture.devices.values())

    before = count(club.now)
    fields = {"token": device.token, "device": club.pick(others)["device"]}
    wish = Wish(device, fields, lambda now, _: count(now) == before - 1)
    return _with_the_pin(club, player, wish)
