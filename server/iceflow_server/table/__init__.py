"""One match: its seats, chance, clocks, chat and end. Pure: it is handed time and randomness.

`decide` takes a `Table` and returns a `Change`, or raises `RefusalError`. Nothing has happened
until the caller stores the change and keeps its table in place of the old one.
"""

from iceflow_server.table.game import Game, position_after, replayed
from iceflow_server.table.guards import (
    may_see_chances,
    may_speak,
    need_open_to_study,
    need_step_count,
    need_to_review,
)
from iceflow_server.table.intents import decide
from iceflow_server.table.narration import narrated
from iceflow_server.table.people.absence import reclaim
from iceflow_server.table.people.fate import (
    ERASED_LINE,
    ERASED_NAME,
    PlayerFate,
    retold,
    with_fate,
)
from iceflow_server.table.people.holding import stake_of
from iceflow_server.table.people.seating import CHARACTERS, create
from iceflow_server.table.play.clocks import charged, deadline, time_out
from iceflow_server.table.play.endings import dropped_out, out_by
from iceflow_server.table.play.from_steps import branched, imported
from iceflow_server.table.play.match import (
    engine_options,
    play_for_seat,
    resume,
    showing,
    steps_for_bot,
)
from iceflow_server.table.play.rounds import for_event, stood_in, stopped, time_called, withdrawn
from iceflow_server.table.play.standing import rating_of
from iceflow_server.table.state import (
    STAND_IN_LEVEL,
    Change,
    Header,
    Pick,
    Said,
    Seat,
    Table,
    World,
    holder_of,
    outfits_of,
    player_of,
    token_of,
)
from iceflow_server.table.views.choices import choices_of, encoded_choices
from iceflow_server.table.views.explanations import explain
from iceflow_server.table.views.leads import leads
from iceflow_server.table.views.live import LiveView, Turnout
from iceflow_server.table.views.looks import openings, ways_from
from iceflow_server.table.views.outlook import outlook
from iceflow_server.table.views.permits import role_of
from iceflow_server.table.views.rehearsal import rehearse, staged
from iceflow_server.table.views.view import (
    board_view,
    game_view,
    places,
    record_of,
    summary_of,
    view_of,
)

__all__ = [
    "CHARACTERS",
    "ERASED_LINE",
    "ERASED_NAME",
    "STAND_IN_LEVEL",
    "Change",
    "Game",
    "Header",
    "LiveView",
    "Pick",
    "PlayerFate",
    "Said",
    "Seat",
    "Table",
    "Turnout",
    "World",
    "board_view",
    "branched",
    "charged",
    "choices_of",
    "create",
    "deadline",
    "decide",
    "dropped_out",
    "encoded_choices",
    "engine_options",
    "explain",
    "for_event",
    "game_view",
    "holder_of",
    "imported",
    "leads",
    "may_see_chances",
    "may_speak",
    "narrated",
    "need_open_to_study",
    "need_step_count",
    "need_to_review",
    "openings",
    "out_by",
    "outfits_of",
    "outlook",
    "places",
    "play_for_seat",
    "player_of",
    "position_after",
    "rating_of",
    "reclaim",
    "record_of",
    "rehearse",
    "replayed",
    "resume",
    "retold",
    "role_of",
    "showing",
    "staged",
    "stake_of",
    "steps_for_bot",
    "stood_in",
    "stopped",
    "summary_of",
    "time_called",
    "time_out",
    "token_of",
    "view_of",
    "ways_from",
    "with_fate",
    "withdrawn",
]
