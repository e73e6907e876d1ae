"""The stars of the voyage. None is stored: they are read from the games that earned them."""

from collections.abc import Awaitable, Callable, Sequence

from attrs import evolve

from iceflow_protocol import limits
from iceflow_protocol import study as wire
from iceflow_server.bots.play import ladder
from iceflow_server.records import read_record
from iceflow_server.runtime import Lane
from iceflow_server.store import BotGame
from iceflow_server.table import CHARACTERS, Header
from iceflow_server.voyage import STRAITS, aims_met, best_of

_ANY_WIN = True, False, False


class Voyages:
    def __init__(self, lane: Lane, record_file: Callable[[str], Awaitable[bytes]]) -> None:
        self._lane, self._record_file = lane, record_file
        self._met: dict[BotGame, tuple[bool, ...]] = {}
        """A few bytes for each win on a level's own strait that has been asked about."""

    async def stages(self, games: Sequence[BotGame]) -> tuple[wire.Stage, ...]:
        stages = []
        for rung in ladder.rungs([ladder.Bout(game.levels, game.won) for game in games]):
            strait, stars = STRAITS[rung.level], best_of([_ANY_WIN] * bool(rung.won))
            for game in games:
                on_its_strait = (game.levels, game.board) == ((rung.level,), strait.board)
                if game.won and on_its_strait and not all(stars):
                    if game not in self._met:
                        self._met[game] = await self._read(game.code, rung.level, game.seat)
                    stars = best_of([stars, self._met[game]])
            character = CHARACTERS[rung.level]
            stages.append(wire.Stage(rung, character, strait.board, strait.aims, stars))
        return tuple(stages)

    async def told(self, debrief: wire.Debrief, header: Header, seat: int) -> wire.Debrief:
        """Add the stars of a win on a level's own strait, and lead on to the next strait."""
        won = header.result and header.result.winner == seat and not header.origin
        if not won or header.imported or len(header.taken) != 2:
            return debrief
        level = header.taken[1 - seat].level or ""
        if level not in STRAITS or debrief.board != STRAITS[level].board:
            return debrief
        onward = STRAITS[debrief.next_level].board if debrief.next_level else debrief.board
        return evolve(debrief, board=onward, stars=await self._read(header.code, level, seat))

    async def _read(self, code: str, level: str, seat: int) -> tuple[bool, ...]:
        content = await self._record_file(code)
        async with self._lane.turn(long=len(content) > limits.FRAME_BYTES) as run:
            return await run(_aims_met, level, seat, content)


def _aims_met(level: str, seat: int, content: bytes) -> tuple[bool, ...]:
    return aims_met(level, seat, read_record(content))
