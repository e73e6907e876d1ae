"""The answers to what players, and anybody at all, ask of the club."""

from datetime import UTC, datetime

from iceflow_protocol import club as asks
from iceflow_protocol import replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import checked_label
from iceflow_server.club import Club, Who, hashed_pin, need_welcome
from iceflow_server.net.socket.handling import Caller, Cost, handles
from iceflow_server.store.club import history
from iceflow_server.table import holder_of

# Enough of a device's hash to tell it from its player's others.
_HANDLE_CHARACTERS = 12


@handles(Cost.COSTLY | Cost.PACED)
async def for_anybody(caller: Caller, question: asks.Public) -> replies.Answer:
    store = caller.context.club.store
    match question:
        case asks.ListPlayers():
            return asks.Players(question.id, await store.query(history.leaderboard))
        case asks.ShowPlayer():
            return await store.query(history.profile, question)
        case asks.ListGames():
            return await store.query(history.games, question)


@handles(Cost.COSTLY)
async def about_a_device(caller: Caller, wish: asks.OfADevice) -> replies.Answer:
    club, who = caller.context.club, _asker(caller, wish)
    match wish:
        case asks.Identify():
            club.register.saw(who.device, wish.label and checked_label(wish.label))
        case asks.Enrol():
            if not who.member:
                # The name first: its player may sign in, even on a device that has a barred one.
                club.members.free_name(wish.name)
                caller.watcher.visitor.need_welcome(who)
            await club.register.enrol(who.device, wish.name)
        case asks.SignIn():
            label = wish.label and checked_label(wish.label)
            await _sign_in(club, who, wish, caller.guest.address)
            club.register.saw(who.device, label)
        case asks.SignOut():
            await club.register.drop_device(who.device)
        case asks.Invite():
            return asks.Invitation(wish.id, club.signing_in.invite(who.need_player()))
        case asks.SetPin():
            await _set_pin(caller, who, wish)
        case asks.ListDevices():
            return await _devices(club, who, wish.id)
        case asks.RemoveDevice():
            await _remove_device(caller, who, wish)
    return await _you(caller, wish)


@handles(Cost.COSTLY | Cost.ASIDE)
async def change_a_player(caller: Caller, wish: asks.RenamePlayer | asks.Erase) -> replies.Answer:
    register, who, job = caller.context.club.register, _asker(caller, wish), None
    async with register.once(wish) as receipt:
        if receipt:
            number = await _subject(caller, who, wish)
            job = await (
                register.erase(number, receipt)
                if isinstance(wish, asks.Erase)
                else register.rename(number, wish.name, receipt)
            )
    if job:
        await job.answerable()
    return await _you(caller, wish)


def _asker(caller: Caller, wish: asks.Asking) -> Who:
    # Unlike a link, a secret of the wrong length is refused: it must not become a device.
    device = holder_of(wish.token)
    return caller.context.club.identity.on_device(device)


async def _subject(
    caller: Caller, who: Who, wish: asks.RenamePlayer | asks.Erase | asks.SetPin
) -> int:
    """Return the player who is to be changed: the one whom the host names, or else the asker."""
    if wish.player is not None:
        if not who.host:
            raise RefusalError(Refusal.NOT_HOST)
        return wish.player
    member = who.need_player()
    if not isinstance(wish, asks.RenamePlayer):
        await caller.context.club.signing_in.confirm(member, wish.current_pin, caller.guest.address)
    return member.number


async def _you(caller: Caller, wish: asks.Asking) -> asks.You:
    club = caller.context.club
    caller.watcher.visitor.is_on(who := club.who(wish.token))
    if who.member:
        player = await club.store.query(history.player_if_any, who.member.number)
        return asks.You(wish.id, player, barred=who.barred)
    for claim in await club.signing_in.claims():
        if claim.device == who.device:
            return asks.You(
                wish.id, claim=None if claim.denied else claim.code, denied=bool(claim.denied)
            )
    return asks.You(wish.id, barred=who.barred)


async def _sign_in(club: Club, who: Who, wish: asks.SignIn, address: str) -> None:
    # This is also what makes a repeat harmless, after a lost connection.
    if who.member:
        return
    who.need_welcome()
    if wish.invitation is not None:
        await club.signing_in.by_invitation(who.device, wish.invitation)
        return
    member = need_welcome(club.members.named(wish.name or ""))
    if wish.pin is None:
        await club.signing_in.ask_the_host(who.device, member, address)
    else:
        await club.signing_in.by_pin(who.device, member, wish.pin, address)


async def _set_pin(caller: Caller, who: Who, wish: asks.SetPin) -> None:
    club = caller.context.club
    # A repeat would be refused, since its `current_pin` is the old one by then.
    async with club.register.once(wish) as receipt:
        if not receipt:
            return
        member = club.members.numbered(await _subject(caller, who, wish))
        pin = None if wish.pin is None else await hashed_pin(wish.pin)
        only_device = who.device if wish.sign_out_others else None
        await club.register.set_pin(member.number, pin, only_device, receipt)
        if wish.sign_out_others:
            club.signing_in.withdraw_invitation(member)


async def _devices(club: Club, who: Who, request_id: str) -> asks.Devices:
    listed = (
        asks.Device(
            device[:_HANDLE_CHARACTERS],
            label,
            datetime.fromtimestamp(seen, UTC).isoformat("T", "seconds") if seen else None,
            device == who.device,
        )
        for device, (label, seen) in (
            await club.register.devices_of(who.need_player().number)
        ).items()
    )
    return asks.Devices(request_id, tuple(listed))


async def _remove_device(caller: Caller, who: Who, wish: asks.RemoveDevice) -> None:
    club = caller.context.club
    async with club.register.once(wish) as receipt:
        if not receipt:
            return
        own = club.members.devices_of((member := who.need_player()).number)
        if not (device := {each[:_HANDLE_CHARACTERS]: each for each in own}.get(wish.device)):
            raise RefusalError(asks.ClubRefusal.NO_SUCH_DEVICE)
        await club.signing_in.confirm(member, wish.current_pin, caller.guest.address)
        await club.register.drop_device(device, receipt)
        # The lost device may have made one.
        club.signing_in.withdraw_invitation(member)
