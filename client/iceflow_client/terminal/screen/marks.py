"""What stands out on the board: the selection, where it leads, and what was just done."""

from collections.abc import Iterable
from itertools import takewhile

from attrs import evolve
from rich.text import Text

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.picture import Mark, Scene
from iceflow_client.terminal.screen.selection import Selection
from iceflow_protocol.view import Choice, FloeView, PlayedStep

_TRAIL = Mark(palette.TRAIL, "·")


def marked(
    scene: Scene,
    selection: Selection,
    trail: Iterable[PlayedStep | Choice],
    outlook: Iterable[Choice] = (),
) -> Scene:
    """`outlook` has the moves that the drift which is looked at would open."""
    route: tuple[str, ...] = ()
    game, ghosts = scene.game, {}
    marks: dict[str, Mark] = {}
    if not (selection.origin or selection.aims):
        firm = {name for name, place in scene.board.hexes.items() if place.kind != "sea"} | {
            *game.floes
        }
        for step in trail:
            route = route or (step.kind in ("move", "flee") and step.path) or ()
            marks |= {
                name: _TRAIL for name in step.path or (step.at, step.to) if name and name in firm
            }
        marks |= {
            c.at: Mark("#fff0b8", "·") for c in selection.choices if c.kind == "move" and c.at
        }
    # The dearest first, so that the price which stays in sight is the lowest.
    for aim in sorted(selection.aims, key=lambda choice: -sum((choice.cost or {}).values())):
        assert aim.to
        marks[aim.to] = Mark(
            palette.CHASE if aim.kind == "divert" else palette.AIM, "*", _price(aim)
        )
        if aim.kind == "drift" and aim.at:
            ghosts[aim.to] = game.floes[aim.at], game.items.get(aim.at, {})
    marks |= {move.to: Mark(palette.CHASE, "+", _price(move)) for move in outlook if move.to}
    if way := previewed(selection, scene.cursor):
        marks |= {name: Mark(palette.LAMP, "•") for name in way.path or ()}
        for name, ropes in (way.ropes_left or {}).items():
            marks[name] = Mark(
                palette.LAMP, "•", Text.assemble("+", palette.items({"rope": ropes}))
            )
        for name, fish in (way.tolls or {}).items():
            marks[name] = Mark(
                palette.CHASE, "•", Text.assemble("-", palette.items({"fish": fish}))
            )
        assert way.to
        marks[way.to] = Mark(palette.LAMP, "•", _price(way))
        if game.decision and (drawn := game.decision.drawn):
            ghosts[way.to] = FloeView(drawn.id, selection.turned), drawn.items
    if origin := selection.origin:
        marks[origin] = Mark(palette.LAMP, "•", marks[origin].note if origin in marks else None)
    return evolve(scene, marks=marks, ghosts=ghosts, route=route)


def latest(steps: list[PlayedStep], ours: tuple[int, ...]) -> list[PlayedStep]:
    """Return what the last player did, unless that is ourselves."""
    acted = [played for played in steps[-8:] if played.seat is not None]
    if not acted or acted[-1].seat in ours:
        return []
    return list(takewhile(lambda played: played.seat == acted[-1].seat, reversed(acted)))


def previewed(selection: Selection, cursor: str | None) -> Choice | None:
    return next(iter(selection.ways_to(selection.target or cursor or "")), None)


def drift_in_view(selection: Selection, cursor: str) -> Choice | None:
    """Return the drift that is pointed at, or else the picked floe's only way to go."""
    aims = selection.ways_to(selection.target or cursor) or selection.aims
    return aims[0] if len(aims) == 1 and aims[0].kind == "drift" else None


def _price(choice: Choice) -> Text | None:
    return Text.assemble("-", palette.items(choice.cost)) if choice.cost else None
