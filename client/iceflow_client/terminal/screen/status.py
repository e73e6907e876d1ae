"""The lines under the board: whose decision it is, and what is pointed at."""

from collections.abc import Sequence

from attrs import evolve
from rich.text import Text

from iceflow_client.terminal.screen import palette, panels
from iceflow_client.terminal.screen.marks import previewed
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words, in_board_order
from iceflow_protocol.view import Choice, GameView

_PLACES_NAMED = 6


def prompt(visit: Visit, selection: Selection, past: int | None, *, pending: bool) -> Text:
    connection, t = visit.connection, visit.words
    view = connection.view
    if not connection.online:
        return Text(t("link.reconnecting"), f"bold {palette.CAUTION}")
    if past is not None:
        showing = t("rewind.showing", count=past, total=view.step_count)
        ours = (t("rewind.ours") + " ") * bool(connection.choices)
        return Text.assemble(
            (ours, f"bold {palette.LAMP}"), (showing, "bold"), " ", t("terminal.keys.past")
        )
    headline = t.headline(view, connection.seats)
    if not (selection.choices and view.game):
        return Text(" ").join(filter(None, [_caption(visit), Text(headline, "bold")]))
    what = "…" if pending else advice(t, view.game, selection)
    return Text.assemble((headline, f"bold {palette.LAMP}"), " ", what)


def _caption(visit: Visit) -> Text:
    commentary, view, t = visit.commentary, visit.connection.view, visit.words
    moment = commentary.fresh if not view.result else None
    told = [
        t.moment(view, evolve(moment, way=())) if moment else "",
        t.stakes(view, commentary.stakes),
    ]
    return Text(" ".join(filter(None, told)), f"bold {palette.LAMP}")


def detail(
    visit: Visit,
    game: GameView | None,
    selection: Selection,
    cursor: str,
    outlook: Sequence[Choice] | None,
) -> Text:
    connection, t = visit.connection, visit.words
    parts = [Text(note, palette.LAMP) for note in t.notes(connection.view, connection.notice)]
    if way := previewed(selection, cursor):
        parts += [panels.label(t, way), Text(t.caveats(way), palette.CAUTION)]
    if outlook is not None:
        parts.append(_in_reach(t, outlook))
    if game:
        parts.append(Text(t.hex(connection.board, connection.view, game, cursor), palette.QUIET))
    return Text("  ").join(filter(None, parts))


def _in_reach(t: Words, moves: Sequence[Choice]) -> Text:
    places = [
        Text(move.to or "") + panels.price(move.cost)
        for move in sorted(moves, key=lambda move: in_board_order(move.to or ""))
    ]
    named = places[:_PLACES_NAMED] + [Text("…")] * (len(places) > _PLACES_NAMED)
    lead = t("terminal.outlook" if places else "terminal.outlook.none")
    return Text.assemble(lead, Text(t("list.separator")).join(named), style=palette.CHASE)


def advice(t: Words, game: GameView, selection: Selection) -> str:
    assert game.decision
    kinds = {choice.kind for choice in selection.choices}
    if game.decision.kind == "bear" and len(kinds) == 1:
        return t.word("terminal.advice.bear", kinds.pop())
    if game.decision.kind != "turn":
        return t.word("terminal.advice", game.decision.kind)
    if selection.target:
        return t("advice.prices" if len(selection.listed) > 1 else "advice.confirm")
    if selection.origin:
        moving = any(aim.kind == "move" for aim in selection.aims)
        return t("advice.explorer" if moving else "advice.selected", at=selection.origin)
    return t.owed(game) or t("advice.end")
