"""All that the server tells a newcomer who has the host's token, at one moment."""

import asyncio

from attrs import define, field

# What changes with the time, or with who is connected.
_PASSING = {"online", "spectators", "clocks", "ends_at", "idle_seconds", "attended", "time", "seen"}
_FINISHED_KEPT = 4


def steady(value):
    if isinstance(value, dict):
        return {key: steady(each) for key, each in value.items() if key not in _PASSING}
    return [steady(each) for each in value] if isinstance(value, list) else value


@define
class Picture:
    entries: dict = field(factory=dict)
    """Every table, as the host's list has it, from the oldest."""
    tables: dict = field(factory=dict)
    """The views of those that are unfinished, lately finished, watched or in an event."""
    chat: dict = field(factory=dict)
    history: list = field(factory=list)
    players: dict = field(factory=dict)
    devices: dict = field(factory=dict)
    """The player on each, by label."""
    events: dict = field(factory=dict)
    kept_boards: list = field(factory=list)
    lists: dict = field(factory=dict)
    event_roles: dict = field(factory=dict, eq=False)
    overview: dict = field(factory=dict, eq=False)
    refused: list = field(factory=list, eq=False)


async def taken(newcomer, clerk, devices, host, also, events):
    """The clerk asks who each device is, since a connection keeps a ban that it has heard of."""
    picture = Picture()

    async def ask(kind, by=newcomer, **fields):
        answer = await by.ask(kind, **fields)
        if answer["type"] == "refused":
            picture.refused.append(f"{kind}: {answer['code']}")
        return steady(answer) | {"id": None}

    async def every(kind, listed, **fields):
        found, more = [], True
        while more:
            page = await ask(kind, **fields, **({"before": found[-1]["number"]} if found else {}))
            found, more = found + page.get(listed, []), page.get("more")
        return found[::-1]

    # Jobs first: if there are none, all that follows was read after the last one ended.
    picture.overview = await ask("oversee", token=host)
    entries, picture.history, players, on, over, *lists = await asyncio.gather(
        every("list_all_tables", "games", token=host),
        every("list_games", "games", everything=True),
        ask("list_players"),
        every("list_events", "events"),
        every("list_events", "events", finished=True),
        *(every("list_tables", "tables", status=each) for each in ("open", "playing", "finished")),
    )
    picture.kept_boards = (await ask("list_kept_boards")).get("boards", [])
    picture.entries = {entry["code"]: entry for entry in entries}
    picture.players = {player["number"]: player for player in players.get("players", ())}
    picture.lists = {"tables": lists, "events": sorted(on + over, key=lambda each: each["number"])}
    yous = await asyncio.gather(*(ask("identify", clerk, token=device.token) for device in devices))
    picture.devices = {
        device.label: you.get("player") for device, you in zip(devices, yous, strict=True)
    }
    # One that is finished before any round is in no list, and is still there.
    listed = [event["code"] for event in picture.lists["events"]]
    for code in dict.fromkeys([*events, *listed]):
        if code not in listed and "code" in await newcomer.ask("follow_event", event=code):
            continue
        for device in devices:
            if code in device.events:
                await ask("follow_event", event=code, token=device.token)
                picture.event_roles[device.label, code] = newcomer.event_roles.get(code)
        await ask("follow_event", event=code)
        picture.events[code] = steady(newcomer.events.pop(code, {}))
        await ask("unfollow_event", event=code)
    for device in devices:
        existing = picture.entries.keys() | picture.events.keys()
        await device.repeat_if_changed(picture.devices[device.label], existing)
    wanted = {
        *also,
        *(entry["code"] for entry in entries if "result" not in entry),
        *(entry["code"] for entry in picture.history[-_FINISHED_KEPT:]),
        *(device.view["code"] for device in devices if device.view),
        *(code for event in picture.events.values() for code in _latest_round(event)),
    }
    for code in (code for code in picture.entries if code in wanted):
        if (await ask("watch", table=code))["type"] == "accepted":
            picture.tables[code] = steady(newcomer.view)
            if newcomer.view.get("chat_count"):
                picture.chat[code] = (await ask("list_chat", table=code)).get("lines")
    await ask("unwatch")
    newcomer.view = None
    return picture


def _latest_round(event):
    return event["played"][-1]["tables"] if event.get("played") else ()
