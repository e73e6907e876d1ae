"""What is asked at tables: mostly what `may` offers, and now and then what it does not."""

import json
from pathlib import Path

from tests.simulation.wish import Wish, makes
from tests.simulation.with_boards import draft

RECORD = json.loads((Path(__file__).parents[1] / "released/records/plain.json").read_bytes())
# In a rated game, its maker often tries these, whatever `may` says.
_CONTROLS = {"close", "remove", "hand_over", "pause"}


async def at_a_table(club, kind, *statuses, permits=(), by_seat=True):
    """Return a wish with a device, a table and perhaps a seat, with the view and that seat."""
    views = [view for view in club.now.tables.values() if view["status"] in statuses]
    if not views:
        return None, None, None
    careless, names = club.chance(0.12), permits or (kind,)
    rated = [view for view in views if view["status"] == "playing" and view.get("rated")]
    tempted = kind in _CONTROLS and rated and club.chance(0.6)
    for _ in range(4):
        view = club.pick(rated if tempted else views[-5:])
        device = club.pick(club.devices if careless else club.concerned(view))
        if tempted:
            device, careless = club.makers.get(view.get("event", view["code"]), device), True
        await device.watch(view["code"])
        if not device.view:
            return None, None, None
        offered = [each for each in device.role.get("may", ()) if each["intent"] in names]
        if offered or careless:
            break
    else:
        return None, None, None
    seat = club.pick(offered).get("seat") if offered else club.pick(range(len(view["seats"])))
    fields = {"table": view["code"], "token": device.token}
    if by_seat and seat is not None:
        fields["seat"] = seat
    return Wish(device, fields, may=bool(offered), seats=device.role["seats"]), view, seat


def plain(kind, weight, statuses, whole, by_seat=True, **more):
    """Register an intent. `whole` is given the view before, the view after, and the seat."""

    async def maker(club):
        wish, view, seat = await at_a_table(club, kind, *statuses.split(), by_seat=by_seat)
        if wish:
            wish.fields |= {name: value(club, view) for name, value in more.items()}
            wish.whole = lambda now, _: whole(view, now.tables[view["code"]], seat)
        return wish

    maker.__name__ = kind
    makes(weight)(maker)


def _changed(field):
    return lambda old, new, seat: old["seats"][seat].get(field) != new["seats"][seat].get(field)


def _any_person(club, view):
    return club.pick([n for n, seat in enumerate(view["seats"]) if seat["kind"] == "person"] or [0])


def _started(new):
    return new["status"] != "open"


plain("add_bot", 3, "open", lambda old, new, seat: "level" in new["seats"][seat] or _started(new))
plain("start", 6, "open", lambda old, new, seat: _started(new), by_seat=False)
plain("vacate", 1, "open", lambda old, new, seat: new["seats"][seat]["kind"] == "empty")
plain(
    "vote",
    2,
    "open",
    lambda old, new, n: _started(new) or "vote" in new["seats"][n],
    best=_any_person,
)
plain("rename", 1, "open playing", _changed("name"), name=lambda club, _: club.new_name())
plain("resign", 5, "playing", _changed("out"))
plain("lend", 1, "playing", _changed("lent"))
plain("remove", 2, "open playing", _changed("kind"))
plain("admit", 2, "open playing", _changed("asked_by"), agree=lambda club, _: club.chance(0.7))
plain("close", 1, "open playing", lambda old, new, seat: "result" in new, by_seat=False)
plain(
    "rematch", 1, "finished", lambda old, new, seat: "rematch" in new, by_seat=False,
    even=lambda club, _: club.chance(0.5),
)  # fmt: skip
plain(
    "pause", 1, "playing", lambda *_: True, by_seat=False, paused=lambda club, _: club.chance(0.5)
)
plain("hand_over", 1, "playing", lambda *_: True, new_token=lambda club, _: club.anybody().token)
plain(
    "set_options", 1, "open", lambda old, new, seat: new["options"].get("floes") == "own",
    by_seat=False, options=lambda *_: {"floes": "own"},
)  # fmt: skip


@makes(4)
async def set_seat(club):
    field = club.pick(["head_start", "guide", "outfit"])
    wish, view, seat = await at_a_table(club, field, "open", "playing")
    if not wish:
        return None
    if field == "outfit":
        colour = club.pick([each for each in range(6) if each not in view["colours"]])
        figure = club.pick([each for each in range(8) if each not in view["figures"]])
        value = {"colour": colour, "figure": figure}
    else:
        was = view["seats"][seat].get(field, 0)
        value = not was if field == "guide" else (was + 1) % 3

    def whole(now, _):
        new = now.tables[view["code"]]
        worn = {"colour": new["colours"][seat], "figure": new["figures"][seat]}
        return value == (worn if field == "outfit" else new["seats"][seat].get(field, 0))

    wish.fields[field], wish.whole = value, whole
    return wish


@makes(5)
async def create(club):
    if sum("result" not in view for view in club.now.tables.values()) > 6:
        return None
    device, options = club.anybody(), {"quick_start": club.chance(0.8)}
    if "set_options" not in club.kinds or club.chance(0.7):
        options |= {"seats": club.pick([2, 2, 2, 3, 4]), "start_when_full": club.chance(0.7)}
    if club.chance(0.3):
        options["clock"] = {"seconds": 86_400}
    if club.chance(0.15):
        options |= club.pick([{"starter": "vote"}, {"hints": True}])
    if club.chance(0.15):
        options["board"] = await draft(club, device)
    return Wish(
        device,
        {"token": device.token, "name": club.name_on(device), **options},
        lambda now, answer: now.tables[answer["table"]]["seats"][0]["kind"] == "person",
        then=lambda answer: club.makers.update({answer["table"]: device}),
    )


@makes(10)
async def join(club):
    views = [view for view in club.now.tables.values() if "result" not in view]
    if not (views := [v for v in views if any(s["kind"] != "person" for s in v["seats"])]):
        return None
    view, device = club.pick(views), club.anybody()
    await device.watch(code := view["code"])
    may = [each["seat"] for each in device.role.get("may", ()) if each["intent"] in ("join", "ask")]
    if device.role["seats"] or not (may or club.chance(0.2)):
        return None
    seat = club.pick(may or range(len(view["seats"])))
    return Wish(
        device,
        {"table": code, "token": device.token, "name": club.name_on(device), "seat": seat},
        lambda now, _: device.role["seats"] or device.role.get("notice") == "asking",
        # One who has asked for a seat may ask again, though nothing offers it.
        may=bool(may) or (None if device.role.get("notice") == "asking" else False),
    )


async def _stepping(club, able):
    for view in club.shuffled(club.now.tables.values()):
        for device in club.concerned(view) if view["status"] == "playing" else ():
            await device.watch(view["code"])
            if device.view and able(device, view):
                fields = {"table": view["code"], "token": device.token}
                return Wish(
                    device,
                    fields | {"revision": view["revision"]},
                    lambda now, _, v=view: now.tables[v["code"]]["revision"] > v["revision"],
                    may=True,
                )
    return None


@makes(8)
async def play(club):
    def deciding(device, view):
        seat = view["game"].get("decision", {}).get("seat")
        due = device.choices and device.choices["revision"] == view["revision"]
        return due and seat in device.role["seats"] and "out" not in view["seats"][seat]

    if wish := await _stepping(club, deciding):
        choices = wish.device.choices["choices"]
        moves = [choice for choice in choices if choice["kind"] == "move"]
        wish.fields["step"] = club.pick(moves if moves and club.chance(0.6) else choices)["step"]
    return wish


@makes(2)
async def undo(club):
    return await _stepping(club, lambda device, view: view.get("may_undo") in device.role["seats"])


@makes(8)
async def offer_draw(club):
    """Whoever has yet to agree to an offer is the likeliest to answer it."""
    for view in club.now.tables.values():
        offers = [seat.get("offers_draw") for seat in view["seats"]]
        for device in club.concerned(view) if any(offers) and "result" not in view else ():
            await device.watch(view["code"])
            if device.view and any(not offers[seat] for seat in device.role["seats"]):
                return Wish(device, {"table": view["code"], "token": device.token})
    return (await at_a_table(club, "offer_draw", "playing", by_seat=False))[0]


@makes(3)
async def say(club):
    wish, view, _ = await at_a_table(club, "say", "open", "playing", "finished", by_seat=False)
    if wish:
        text = f"Line {club.steps}"
        wish.fields |= {"text": text, "name": club.name_on(wish.device)}
        wish.whole = lambda now, _: now.chat[view["code"]][-1]["text"] == text
    return wish


@makes(1)
async def mute(club):
    wish, view, seat = await at_a_table(club, "mute", "open", "playing", "finished")
    if wish:
        muted = wish.fields["muted"] = club.chance(0.6)

        def whole(now, _):
            new = now.tables[view["code"]]
            told = new.get("spectators_muted") if seat is None else new["seats"][seat].get("muted")
            return bool(told) == muted

        wish.whole = whole
    return wish


@makes(1)
async def branch(club):
    wish, view, _ = await at_a_table(club, "branch", "playing", "finished", by_seat=False)
    if not wish or view["step_count"] < 2:
        return None
    wish.fields |= {"step_count": 1, "name": club.name_on(wish.device)}
    wish.whole = lambda now, answer: "origin" in now.tables[answer["table"]]
    return wish


@makes(1)
async def import_(club):
    device, out_at = club.anybody(), club.pick([3, 3, 2**70, -(2**70)])
    seats = [{"name": "Ada"}, {"name": "Bo", "out": "resigned", "out_at": out_at}]
    ending = {"steps": RECORD["steps"][:3], "result": {"reason": "last_seat", "winner": 0}}
    record = RECORD | ending | {"players": ["Ada", "Bo"], "seats": seats}
    await device.ask("upload", offset=0, content=(content := json.dumps(record).encode()))
    return Wish(
        device,
        {"token": device.token, "size": len(content)},
        lambda now, answer: now.entries[answer["table"]]["kind"] == "import",
    )
