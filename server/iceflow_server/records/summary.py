"""Where a record ends, in words."""

from iceflow_protocol.text import printable, result_in_words
from iceflow_protocol.view import Result
from iceflow_server.engine import Position
from iceflow_server.records.record import Record


def summary(record: Record, position: Position) -> str:
    names = position.board.names
    lines = [f"{len(record.steps)} steps, all legal. {_standing(record, position)}"]
    for player, team, rucksack in zip(
        record.players, position.explorers, position.rucksacks, strict=True
    ):
        places = [names[cell] + " (camp)" * position.in_camp(cell) for cell in team]
        lines.append(
            f"  {printable(player)}: {', '.join(places) or 'no explorer yet'}; "
            f"{rucksack.rope} rope, {rucksack.fish} fish"
        )
    return "\n".join(lines)


def _standing(record: Record, position: Position) -> str:
    if record.result or position.winner is not None:
        return result_in_words(record.result or Result("camps", position.winner), record.players)
    if isinstance(position.to_act, int):
        return f"It is {printable(record.players[position.to_act])}'s decision."
    return "Chance draws next."
