"""Which player a terminal is. Giving a name makes one, as in the page."""

import platform
from collections.abc import Awaitable, Callable

from iceflow_client import Connection, RefusedError
from iceflow_client.connection import new_token
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.strays import adopt_strays
from iceflow_client.terminal.words import Words
from iceflow_protocol import club
from iceflow_protocol.refusals import Refusal

_AS_A_GUEST = (Refusal.NAME_TAKEN.code, Refusal.TOO_MANY_PLAYERS.code)


async def player_secret(connection: Connection, saved: Saved, *, enrol: bool) -> str | None:
    """Return the secret of the saved name's player, unless that name can only be a guest's."""
    await _arrive(connection, saved)
    if not saved.named:
        return None
    secret = _secret_here(saved)
    try:
        if enrol:
            await connection.ask_club(club.Enrol, secret, saved.name)
        you = await _identify(connection, secret)
    except RefusedError as error:
        if error.code not in _AS_A_GUEST:
            raise
        return None
    if you.player:
        _take_name(saved, you.player, secret)
    return secret if you.player else None


async def sign_in(
    connection: Connection,
    saved: Saved,
    t: Words,
    pin: str | None,
    say: Callable[[str], object],
    ask: Callable[[str], Awaitable[str]] | None,
) -> None:
    """Take up a link's invitation, or prove a name that is taken. With no proof, stay a guest."""
    await _arrive(connection, saved)
    if invitation := connection.address.invitation:
        you = await connection.ask_club(club.SignIn, secret := new_token(), invitation=invitation)
        _take_name(saved, you.player, secret)
    if not saved.named:
        return
    while not await player_secret(connection, saved, enrol=True):
        if pin is None and ask:
            pin = await ask(t("terminal.pin", name=saved.name))
        if pin in (None, "."):
            say(t("terminal.guest", name=saved.name))
            return
        secret = _secret_here(saved)
        try:
            you = await connection.ask_club(club.SignIn, secret, saved.name, pin or None)
        except RefusedError as error:
            if not ask:
                raise
            say(t.refusal(error))
        else:
            await _wait_for_the_host(connection, secret, you, t, say)
        pin = None


async def _wait_for_the_host(
    connection: Connection, secret: str, you: club.You, t: Words, say: Callable[[str], object]
) -> None:
    if you.claim:
        say(f"{t('return.waiting')} {you.claim}")
    while you.claim:
        you = await connection.ask_club(club.Identify, secret)
        heard = connection.heard
        if you.claim:
            await connection.until(lambda: connection.heard != heard)  # noqa: B023
    if not you.player:
        say(t("return.denied" if you.denied else "return.lapsed"))


async def _arrive(connection: Connection, saved: Saved) -> None:
    if saved.arrive_at(connection.server.server_id):
        await adopt_strays(connection.address, saved)


def _secret_here(saved: Saved) -> str:
    if not (secret := saved.secret):
        saved.keep_secret(secret := new_token())
    return secret


async def _identify(connection: Connection, secret: str) -> club.You:
    label = f"Terminal, {platform.system()}".strip(", ")
    you: club.You = await connection.ask_club(club.Identify, secret, label)
    return you


def _take_name(saved: Saved, player: club.Player, secret: str) -> None:
    """The player may have been renamed elsewhere."""
    saved.name = player.name
    saved.keep_secret(secret)
