"""What a guided seat is offered: a few whole turns, each named by its idea."""

from attrs import frozen

from iceflow_protocol.errors import Reason
from iceflow_protocol.view import Choice


class GuideRefusal(Reason):
    NOT_GUIDED = "{name} plays without the guide."


@frozen
class Suggest:
    """Ask what the guide offers the deciding seat, while the view is at `revision`."""

    id: str
    table: str
    revision: int


@frozen
class Idea:
    """Something true of a step or a turn, for a client to word. `seat` is the rival it is about."""

    kind: str
    seat: int | None = None


@frozen
class Suggestion:
    """One way to go on: up to the turn's end, a draw, or a rival's decision."""

    idea: Idea
    """What sets it apart from the suggestions before it."""
    choices: tuple[Choice, ...]
    """Its steps, each as the choice that it will be."""
    deeds: tuple[Idea, ...]
    """What each of those steps does."""


@frozen
class Suggestions:
    id: str
    suggestions: tuple[Suggestion, ...]
