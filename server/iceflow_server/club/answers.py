"""The answers to what players, and anybody at all, may ask of the club."""

from attrs import evolve

from iceflow_protocol import club as asks
from iceflow_protocol import limits, puzzles, replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.requests import FindTables
from iceflow_server.club import history, housekeeping
from iceflow_server.club.club import Club
from iceflow_server.club.members import need_welcome
from iceflow_server.club.returning import hashed_pin
from iceflow_server.table import holder_of


async def for_anybody(club: Club, question: asks.Public) -> asks.Answer:
    match question:
        case asks.ListPlayers():
            return asks.Players(question.id, await club.store.query(history.leaderboard))
        case asks.ShowPlayer():
            return await club.store.query(history.profile, question)
        case asks.ListGames():
            return await club.store.query(history.games, question)


async def for_a_player(club: Club, wish: asks.Own, address: str, *, host: bool) -> asks.Answer:
    members, device = club.members, holder_of(wish.token)

    def subject(number: int | None) -> int:
        if number is not None and not host:
            raise RefusalError(Refusal.NOT_HOST)
        return members.need_player(wish.token).number if number is None else number

    match wish:
        case asks.Identify():
            pass
        case asks.Enrol():
            await club.enrol(wish.token, wish.name)
        case asks.SignIn():
            await _sign_in(club, wish, address)
        case asks.SignOut():
            await club.drop_device(device)
        case asks.Invite():
            return asks.Invitation(wish.id, club.returning.invite(members.need_player(wish.token)))
        case asks.SetPin():
            number, pin = subject(None), None if wish.pin is None else await hashed_pin(wish.pin)
            await club.update(number, lambda member: evolve(member, pin=pin))
        case asks.RenamePlayer():
            await club.rename(subject(wish.player), wish.name)
        case asks.Erase():
            await club.erase(subject(wish.player))
    if member := members.on_device(wish.token):
        return asks.You(wish.id, await club.store.query(history.player, member.number))
    claims = (each.code for each in club.returning.claims if each.device == device)
    return asks.You(wish.id, claim=next(claims, None))


async def about_puzzles(club: Club, question: puzzles.Question) -> replies.Answer:
    token = None if isinstance(question, puzzles.ExplainPuzzle) else question.token
    member = club.members.on_device(token) if token else None
    return await club.puzzles.answer(
        question, member.number if member and not member.banned else None
    )


async def with_own_tables(club: Club, question: FindTables) -> FindTables:
    member = club.members.on_device(question.token) if question.token else None
    own = await club.store.query(housekeeping.tables_of, member.number) if member else []
    most = limits.TABLES_PER_PAGE
    # Half the page at most, so that the tables of its guest days are found too.
    codes = (*own[: max(most - len(question.codes), most // 2)], *question.codes)
    return evolve(question, codes=tuple(dict.fromkeys(codes)))


async def _sign_in(club: Club, wish: asks.SignIn, address: str) -> None:
    # This is also what makes a repeat harmless, after a lost connection.
    if club.members.on_device(wish.token):
        return
    device = holder_of(wish.token)
    if wish.invitation is not None:
        await club.add_device(device, club.returning.invited(wish.invitation))
        return
    member = need_welcome(club.members.named(wish.name or ""))
    if wish.pin is None:
        club.returning.claim(member, device, address)
    else:
        await club.returning.need_pin(member, wish.pin, address)
        await club.add_device(device, member.number)
