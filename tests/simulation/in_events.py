"""What is asked in events, by their entrants, their organisers and the host."""

from tests.simulation.wish import Wish, makes


async def in_an_event(club, permit, *, organising=True):
    if not club.now.events:
        return None, None
    event = club.pick(list(club.now.events.values())[-2:])
    code, careless = event["code"], club.chance(0.12)
    device = club.anybody()
    if organising and not careless:
        device = club.pick([club.makers[code], club.makers[code], club.host])
    await device.follow(code)
    may = permit in device.event_roles[code].get("may", ())
    if not (may or careless):
        return None, None
    return Wish(device, {"event": code, "token": device.token}, may=may), event


def _holds(wish, condition, **fields):
    wish.fields |= fields
    wish.whole = lambda now, _: condition(now.events[wish.fields["event"]])
    return wish


@makes(2)
async def create_event(club):
    if sum(event["status"] != "finished" for event in club.now.events.values()) > 0:
        return None
    device = club.anybody()
    plan = {"rounds": club.pick([1, 2, 3]), "seats": club.pick([2, 2, 3, 4])}

    def then(answer):
        club.makers[answer["event"]] = device
        club.events.append(answer["event"])

    return Wish(
        device,
        {"token": device.token, "name": "Night", "options": {"quick_start": True}, **plan},
        lambda now, answer: now.events[answer["event"]]["rounds"] == plan["rounds"],
        then=then,
    )


@makes(10)
async def check_in(club):
    wish, event = await in_an_event(club, "check_in", organising=False)
    if not wish:
        return None
    roles = wish.device.event_roles
    # One who is in already may say so again, though nothing offers it.
    wish.may = wish.may or (None if "entrant" in roles[event["code"]] else False)
    return _holds(wish, lambda _: "entrant" in roles[event["code"]], name=club.name_on(wish.device))


@makes(1)
async def enter_bot(club):
    wish, event = await in_an_event(club, "enter_bot")
    return wish and _holds(wish, lambda new: len(new["entrants"]) == len(event["entrants"]) + 1)


@makes(2)
async def set_presence(club):
    own = club.chance(0.5)
    wish, event = await in_an_event(club, "set_presence" if own else "arrange", organising=not own)
    if not wish or not event["order"]:
        return None
    me = wish.device.event_roles[event["code"]].get("entrant")
    others = [number for number in event["order"] if number != me]
    if (entrant := me if own else club.pick(others or [None])) is None:
        return None
    presence = club.pick(["in", "in", "resting", "left"])
    theirs = club.now.players.get(event["entrants"][str(entrant)].get("player"))
    # Nobody can bring back one who is barred or erased.
    if "level" not in event["entrants"][str(entrant)] and not (theirs and not theirs.get("banned")):
        wish.may = wish.may and None

    def whole(new):
        row = new["entrants"].get(str(entrant), {"presence": "left"})
        return row.get("presence", "in") == presence

    return _holds(wish, whole, entrant=entrant, presence=presence)


@makes(1)
async def swap_seats(club):
    wish, event = await in_an_event(club, "swap_seats")
    if not wish or not (draft := event["draft"]):
        return None
    one, other = draft[0][0], draft[-1][-1]
    return _holds(wish, lambda new: new["draft"][0][0] == other, one=one, other=other)


@makes(4)
async def start_round(club):
    wish, event = await in_an_event(club, "start_round")
    if not wish or (len(event["order"]) < 4 and club.chance(0.8)):
        return None
    number = len(event["played"]) + 1
    wish.fields["round"] = number
    wish.whole = lambda now, _: all(
        now.tables[code]["status"] == "playing"
        for code in now.events[event["code"]]["played"][number - 1]["tables"]
    )
    return wish


@makes(1)
async def replan(club):
    wish, event = await in_an_event(club, "replan")
    if not wish:
        return None
    rounds = max(len(event["played"]), 1) + club.pick([0, 0, 1])
    return _holds(wish, lambda new: new["rounds"] == rounds, rounds=rounds, final=club.chance(0.5))


@makes(3)
async def end_table(club):
    wish, event = await in_an_event(club, "end_table")
    if not wish or not (on := [c for c, each in event["pairings"].items() if not each.get("over")]):
        return None
    code = club.pick(on)
    return _holds(wish, lambda new: new["pairings"][code].get("over"), table=code)


@makes(1)
async def correct_result(club):
    wish, event = await in_an_event(club, "correct_result")
    if not wish or not (over := [c for c, each in event["pairings"].items() if each.get("over")]):
        return None
    code = club.pick(over)
    places = club.shuffled(range(1, len(event["pairings"][code]["entrants"]) + 1))
    return _holds(
        wish, lambda new: new["pairings"][code]["places"] == places, table=code, places=places
    )


@makes(0.5)
async def share_event(club):
    wish, _ = await in_an_event(club, "share_event")
    if wish:
        wish.fields["link"] = f"the organiser's link, number {club.steps}"
    return wish


@makes(0.5)
async def rename_event(club):
    wish, _ = await in_an_event(club, "rename_event")
    name = f"Night {club.steps}"
    return wish and _holds(wish, lambda new: new["name"] == name, name=name)


@makes(0.5)
async def finish_event(club):
    wish, _ = await in_an_event(club, "finish_event")
    return wish and _holds(wish, lambda new: new["status"] == "finished")


@makes(0.3)
async def delete_event(club):
    wish, event = await in_an_event(club, "delete_event")
    if wish:
        wish.whole = lambda now, _: event["code"] not in now.events
    return wish
