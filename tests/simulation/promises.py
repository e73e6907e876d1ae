"""What must hold after every request. Each promise yields the ways in which it is broken."""

import json
from collections import Counter

from iceflow_server import ratings
from tests.simulation.picture import steady

_ENDS_A_GAME = {"play", "resign", "offer_draw", "close", "end_table", "finish_event"}
# Whoever leaves an event, or the club, gives up their own seat.
_GIVES_UP_A_SEAT = {"resign", "set_presence", "ban", "erase"}
# `may` knows nothing of the disk, or of who leads.
_UNFORESEEN = {"not_stored", "bot_ahead"}
# The ways to a result that are open to every player, and the club's own changes.
_FAIR = {"play", "resign", "offer_draw", "erase"}
_FOR_A_WIN = 12


def every_list_answers(club, now, step):
    yield from now.refused


def every_job_ends(club, now, step):
    yield from map(str, now.overview.get("jobs", ()))


def a_refusal_changes_nothing(club, now, step):
    if not step.accepted:
        yield from (f"{step.kind} changed {part}" for part in _differences(step.before, now))


def a_repeat_changes_nothing_and_is_answered_alike(club, now, step):
    if step.repeat:
        if step.repeat["type"] != step.answer["type"]:
            yield f"{step.kind} was then answered {step.repeat.get('code')}"
        yield from (f"{step.kind} changed {part}" for part in _differences(step.between, now))


def an_acceptance_is_whole(club, now, step):
    try:
        whole = not step.accepted or step.wish.whole(now, step.answer)
    except LookupError:
        whole = False
    if not whole:
        yield f"{step.kind} did not do all that it says"


def a_repeat_gets_its_first_answer_whatever_has_become_of_its_player(club, now, step):
    for device in club.devices:
        yield from device.answered_otherwise


def nothing_fails_inside(club, now, step):
    if step.answer.get("code") in ("internal", "malformed"):
        yield f"{step.kind}: {step.answer['message']}"


def may_is_what_is_granted(club, now, step):
    # An event's `may` does not say which of its games an intent may touch.
    if "event" in step.wish.fields and step.answer.get("code") == "plays_here":
        return
    if step.wish.may not in (None, step.accepted) and step.answer.get("code") not in _UNFORESEEN:
        yield f"{step.kind}: may said {step.wish.may}, and then {step.answer.get('code', 'yes')}"


def every_watcher_sees_what_a_newcomer_does(club, now, step):
    for device in club.devices:
        if device.view and steady(device.view) != now.tables.get(device.view["code"]):
            yield f"{device.label} at {device.view['code']}"
        for code, view in device.events.items():
            roles = device.event_roles.get(code), now.event_roles.get((device.label, code))
            if steady(view) != now.events.get(code):
                yield f"{device.label} in {code}: {_apart(steady(view), now.events.get(code))}"
            elif roles[0] != roles[1]:
                yield f"{device.label}'s role in {code}: {_apart(*roles)}"


def a_person_is_one_entrant_with_one_seat(club, now, step):
    for code, event in now.events.items():
        rows = Counter(each.get("player") for each in event["entrants"].values())
        yield from (f"player {n} has two rows in {code}" for n in rows if n and rows[n] > 1)
        seatings = [event["draft"]]
        if step.kind == "start_round" and step.accepted and step.wish.fields["event"] == code:
            seatings.append(
                [event["pairings"][c]["entrants"] for c in event["played"][-1]["tables"]]
            )
        for tables in seatings:
            seated = [
                event["entrants"][str(n)].get("player") or -n for each in tables for n in each
            ]
            if len(seated) > len(set(seated)):
                yield f"somebody has two seats in a round of {code}"


def the_list_of_tables_has_their_results(club, now, step):
    for code, view in now.tables.items():
        if "game" in view and ("result" in view) != ("result" in now.entries[code]):
            yield code


def no_game_ends_but_by_those_entitled(club, now, step):
    if step.kind == "merge":
        both = (step.before.players[step.wish.fields[each]] for each in ("player", "into"))
        # The ban passes to the other, who then gives up their seat in an event.
        if sum(bool(each.get("banned")) for each in both) == 1:
            return
    for code, view in now.tables.items():
        was = step.before.tables.get(code)
        if not was or was["status"] != "playing":
            continue
        out = [seat.get("out") for seat in was["seats"]] != [s.get("out") for s in view["seats"]]
        elsewhere = step.wish.fields.get("table", code) != code
        if out and (step.kind not in _GIVES_UP_A_SEAT or elsewhere):
            yield f"{step.kind} put a seat out at {code}"
        if "result" in view and (step.kind not in _ENDS_A_GAME | _GIVES_UP_A_SEAT or elsewhere):
            yield f"{step.kind} ended {code}"


def nobody_removes_their_own_rival_in_an_event(club, now, step):
    if step.kind in ("remove", "hand_over") and step.accepted:
        view, device = step.before.tables[step.wish.fields["table"]], step.wish.device
        if "event" in view and device is not club.host and step.wish.seats:
            yield f"{step.kind} at {view['code']}"


def no_control_raises_its_users_rating_or_spares_them_a_loss(club, now, step):
    """Whoever uses one may have a second token, so it must leave a rated game as it was for all."""
    if step.wish.device is club.host or step.kind in _FAIR:
        return
    user = (step.before.devices[step.wish.device.label] or {}).get("number")
    for code, was in step.before.tables.items():
        view, seats = now.tables.get(code), was["seats"]
        own = [n for n, seat in enumerate(seats) if user and seat.get("player") == user]
        # An event's organiser is trusted with the games of others, as the host is.
        if not view or was["status"] != "playing" or ("event" in was and not own):
            continue
        before, after = ({*each.get("rated", ())} for each in (was, view))
        if after - before:
            yield f"{step.kind} made seats {after - before} count at {code}"
        if not before or any("out" in view["seats"][n] and "out" not in seats[n] for n in own):
            continue
        # A bot's seat may go to a latecomer. Bots never move here, so none leads a player.
        welcome = step.kind == "admit" and any("out" not in seats[n] for n in own)
        if before - after and not welcome:
            yield f"{step.kind} stopped seats {before - after} from counting at {code}"
        if "result" in view or [*map(_is_out, seats)] != [*map(_is_out, view["seats"])]:
            yield f"{step.kind} settled places at {code}"
        if step.accepted and step.kind == "hand_over" and step.wish.fields["table"] == code:
            yield f"{step.kind} gave away a seat at {code}"


def _is_out(seat):
    return "out" in seat


def a_ban_lasts_until_it_is_lifted(club, now, step):
    for label in club.barred:
        if (player := now.devices[label]) and not player.get("banned"):
            yield f"{label} is a player again"


def places_are_what_the_result_says(club, now, step):
    listed = {entry["code"]: entry for entry in now.history}
    for code, view in now.tables.items():
        if not (result := view.get("result")) or now.entries[code]["kind"] == "import":
            continue
        places = view.get("places", [])
        still_in = [n for n, seat in enumerate(view["seats"]) if "out" not in seat]
        first = [n for n, place in enumerate(places) if place == 1]
        if result["reason"] == "closed" and places:
            yield f"{code} was closed, and has places"
        if result["reason"] == "agreed" and first != still_in:
            yield f"{code} was drawn, and has the places {places}"
        if "winner" in result and first != [result["winner"]]:
            yield f"{code} was won by {result['winner']}, and has the places {places}"
        if code in listed and [s["place"] for s in listed[code]["seats"] if "place" in s] != places:
            yield f"History has other places for {code}"


def points_are_what_the_places_say(club, now, step):
    for code, event in now.events.items():
        points = Counter()
        for table, pairing in event["pairings"].items():
            view, places = now.tables.get(table), pairing.get("places")
            if view and bool(pairing.get("over")) != ("result" in view):
                yield f"{code} and {table} differ on whether it is over"
            elif view and not pairing.get("corrected") and places != view.get("places"):
                yield f"{code} has other places than {table}"
            elif table not in now.entries and not pairing.get("over"):
                yield f"{code} waits for {table}, which is gone"
            scores = list(zip(pairing["entrants"], places or (), pairing.get("points", ())))  # noqa: B905
            for _, place, won in scores:
                beaten = sum((other > place) + (other == place) / 2 for other in places) - 0.5
                if won != _FOR_A_WIN * beaten / (len(places) - 1):
                    yield f"{table} gives {won} points for place {place} of {places}"
            # One who was merged keeps a round's better result.
            for entrant, _, won in scores:
                points[entrant] += won
        for number, entrant in event["entrants"].items():
            merged = entrant.get("player") in club.heirs
            if entrant.get("points", 0) != points[int(number)] and not merged:
                yield f"{entrant['name']}'s points in {code} are not the sum of their games'"


def ratings_equal_a_recomputation(club, now, step):
    # One who is erased, even in mid-game, loses their number, and still counts for the others.
    for table in (*now.tables.values(), *now.history):
        known = club.sitters.setdefault(table["code"], {})
        known |= {n: seat["player"] for n, seat in enumerate(table["seats"]) if "player" in seat}
    games = []
    for entry in now.history:
        rated = {n: seat for n, seat in enumerate(entry["seats"]) if "rating" in seat}
        known = club.sitters[entry["code"]]
        games.append([(known.get(n, 0), seat["place"]) for n, seat in rated.items()])
    skills = {}
    ratings.after_games(skills, filter(None, games))
    for number, player in now.players.items():
        skill = skills.get(number, ratings.Skill())
        if (player["rating"], player["games"]) != (ratings.shown(skill.mu), skill.games):
            yield f"player {number}"


def a_name_that_is_gone_is_in_no_reply(club, now, step):
    for part in ("entries", "tables", "chat", "history", "players", "devices", "events", "lists"):
        told = json.dumps(getattr(now, part))
        yield from (f"{name} in {part}" for name in club.erased if name in told)


def _differences(before, now):
    for part in ("entries", "history", "players", "devices", "events", "lists"):
        if getattr(before, part) != getattr(now, part):
            yield f"{part}: {_apart(getattr(before, part), getattr(now, part))}"
    for part in ("tables", "chat"):
        old, new = getattr(before, part), getattr(now, part)
        changed = (code for code in old if new.get(code, old[code]) != old[code])
        yield from (f"{part} of {code}: {_apart(old[code], new[code])}" for code in changed)


def _apart(old, new):
    """Say where two values first differ, and how."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return f"{old} for {new}"
    key = next(key for key in old | new if old.get(key) != new.get(key))
    return f"{key} {_apart(old.get(key), new.get(key))}"


PROMISES = (
    every_list_answers,
    every_job_ends,
    a_refusal_changes_nothing,
    a_repeat_changes_nothing_and_is_answered_alike,
    a_repeat_gets_its_first_answer_whatever_has_become_of_its_player,
    an_acceptance_is_whole,
    nothing_fails_inside,
    may_is_what_is_granted,
    every_watcher_sees_what_a_newcomer_does,
    a_person_is_one_entrant_with_one_seat,
    the_list_of_tables_has_their_results,
    no_game_ends_but_by_those_entitled,
    nobody_removes_their_own_rival_in_an_event,
    no_control_raises_its_users_rating_or_spares_them_a_loss,
    a_ban_lasts_until_it_is_lifted,
    places_are_what_the_result_says,
    points_are_what_the_places_say,
    ratings_equal_a_recomputation,
    a_name_that_is_gone_is_in_no_reply,
)
