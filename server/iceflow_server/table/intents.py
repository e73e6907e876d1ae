"""Which part of the table answers which intent."""

from iceflow_protocol import requests
from iceflow_server.table.people import absence, chat, moderation, seating, settings, starting
from iceflow_server.table.play import endings, match
from iceflow_server.table.state import Change, Table, World


def decide(table: Table, intent: requests.TableIntent, world: World) -> Change:
    match intent:
        case requests.Play():
            return match.play(table, intent, world)
        case requests.Undo():
            return match.undo(table, intent)
        case requests.Resign():
            return endings.resign(table, intent)
        case requests.OfferDraw():
            return endings.offer_draw(table, intent)
        case requests.Lend():
            return absence.lend(table, intent, world)
        case requests.Rematch():
            return starting.rematch(table, intent, world)
        case requests.Say():
            return chat.say(table, intent, world)
        case _ if isinstance(intent, requests.Moderating):
            return moderation.moderate(table, intent, world)
        case _:
            return _arrange(table, intent, world)


def _arrange(table: Table, intent: requests.Seating, world: World) -> Change:
    match intent:
        case requests.Join():
            return seating.join(table, intent, world)
        case requests.Admit():
            return seating.admit(table, intent, world)
        case requests.Rename():
            return seating.rename(table, intent)
        case requests.AddBot():
            return seating.add_bot(table, intent, world)
        case requests.Vacate():
            return seating.vacate(table, intent, world)
        case requests.SetOptions():
            return starting.set_options(table, intent, world)
        case requests.SetSeat():
            return settings.set_seat(table, intent, world)
        case requests.Vote():
            return starting.vote(table, intent, world)
        case requests.Start():
            return starting.start(table, intent, world)
