"""The answers to what only the host may ask."""

import asyncio
from collections import Counter

from iceflow_protocol import club as asks
from iceflow_protocol import limits, replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club import Club
from iceflow_server.net.context import ServerContext
from iceflow_server.net.socket.handling import Caller, Cost, handles
from iceflow_server.store.club import housekeeping

_VISITORS_LISTED = 500


@handles(Cost.NONE)
async def for_the_host(caller: Caller, wish: asks.Overseeing) -> replies.Answer:
    context, club = caller.context, _as_host(caller, wish)
    match wish:
        case asks.Oversee():
            return await _overview(context, wish.id)
        case asks.ListClaims():
            club.signing_in.claim_listeners.add(caller.watcher.tell_of_claims)
            return asks.Claims(wish.id, await _claims(club))
        case asks.ListAllTables():
            return await club.store.query(housekeeping.tables, wish)
        case asks.LetIn():
            async with club.register.once(wish) as receipt:
                if receipt:
                    await club.signing_in.answer(wish.code, wish.agree, receipt)
        case asks.Configure():
            await club.configure(wish)
            for watcher in context.watchers:
                watcher.peer.send(asks.ServerChanged(club.settings.name, club.offers))
    return replies.Accepted(wish.id)


@handles(Cost.ASIDE)
async def merge_or_ban(caller: Caller, wish: asks.Merge | asks.Ban) -> replies.Answer:
    register, job = _as_host(caller, wish).register, None
    async with register.once(wish) as receipt:
        if receipt and isinstance(wish, asks.Merge):
            job = await register.merge(wish.player, wish.into, receipt)
        elif receipt and isinstance(wish, asks.Ban):
            job = await register.ban(wish.player, wish.banned, receipt)
    if job:
        await job.answerable()
    return replies.Accepted(wish.id)


@handles(Cost.ASIDE)
async def delete_tables(caller: Caller, wish: asks.DeleteTables) -> replies.Answer:
    job = await _as_host(caller, wish).delete(list(wish.codes))
    gone = {code.strip().upper() for code in wish.codes}
    for watcher in caller.context.watchers:
        watcher.look_again(tables=gone)
    await job.answerable()
    return replies.Accepted(wish.id)


def _as_host(caller: Caller, wish: asks.Asking) -> Club:
    if not caller.context.club.who(wish.token).host:
        raise RefusalError(Refusal.NOT_HOST)
    return caller.context.club


async def _claims(club: Club) -> tuple[asks.Claim, ...]:
    return tuple(
        asks.Claim(claim.code, member.name, claim.address)
        for claim in await club.signing_in.claims()
        if not claim.denied and (member := club.members.get(claim.player))
    )


async def _overview(context: ServerContext, request_id: str) -> asks.Overview:
    club, store = context.club, context.club.store
    alike = Counter(watcher.whereabouts() for watcher in context.watchers)
    used, free = await asyncio.to_thread(housekeeping.disk, store.folder)
    return asks.Overview(
        request_id,
        visitors=tuple(
            asks.Visitor(address, count, name, table)
            for (address, name, table), count in alike.most_common(_VISITORS_LISTED)
        ),
        claims=await _claims(club),
        has_password=bool(club.settings.password),
        disk_bytes=used,
        free_bytes=free,
        tables=await store.query(housekeeping.count_tables),
        copied_steps=asks.Usage(await store.query(housekeeping.copied_steps), limits.COPIED_STEPS),
        abandoned=asks.Usage(
            await store.query(housekeeping.count_abandoned), limits.ABANDONED_TABLES
        ),
        jobs=club.jobs.shown,
        copy_problem=store.copy_failure,
        barred=tuple(club.members.barred),
    )
