"""The guide's offers on the full screen: a number shows one, and the same number plays it."""

from attrs import evolve
from rich.text import Text

from iceflow_client.terminal.guide import Guide
from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.picture import Mark, Scene
from iceflow_protocol.guide import Suggestion
from iceflow_protocol.view import FloeView


def label(guide: Guide, suggestion: Suggestion, *, shown: bool) -> Text:
    return Text(guide.title(suggestion), f"bold {palette.LAMP}{' reverse' * shown}")


def planned(scene: Scene, suggestion: Suggestion) -> Scene:
    """Mark an offer's ways, with each step's number where it ends, and a ghost of moved ice."""
    game, route = scene.game, scene.route
    marks: dict[str, Mark] = {}
    ghosts = {}
    for number, choice in enumerate(suggestion.choices, 1):
        marks |= {name: Mark(palette.LAMP, "•") for name in choice.path or () if name not in marks}
        if (end := choice.to or choice.at) and choice.kind != "take":
            marks[end] = Mark(palette.LAMP, "•", Text(str(number), "bold"))
        if choice.kind in ("move", "flee"):
            route = choice.path or ()
        elif choice.kind == "drift" and choice.to and choice.at in game.floes:
            ghosts[choice.to] = game.floes[choice.at], game.items.get(choice.at, {})
        elif choice.kind == "place" and choice.to and game.decision and game.decision.drawn:
            drawn = game.decision.drawn
            ghosts[choice.to] = FloeView(drawn.id, choice.turned or 0), drawn.items
    return evolve(scene, marks=marks, ghosts=ghosts, route=route)
