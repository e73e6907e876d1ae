"""What the handlers of puzzles and tables still ask by these names."""

from attrs import evolve

from iceflow_protocol import puzzles, replies
from iceflow_protocol.requests import FindTables
from iceflow_server.club.club import Club


async def about_puzzles(club: Club, question: puzzles.Question) -> replies.Answer:
    token = None if isinstance(question, puzzles.ExplainPuzzle) else question.token
    player = club.who(token).player if token else None
    return await club.puzzles.answer(question, player.number if player else None)


async def with_own_tables(club: Club, question: FindTables) -> FindTables:
    return evolve(question, codes=await club.with_own_tables(question.codes, question.token))
