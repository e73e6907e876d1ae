"""The answers to what only the host may ask."""

import asyncio
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from iceflow_protocol import club as asks
from iceflow_protocol import limits, replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.club import housekeeping
from iceflow_server.net.context import ServerContext
from iceflow_server.net.handling import Caller, Cost, handles
from iceflow_server.store import back_up
from iceflow_server.store.database import FILE_NAME

_VISITORS_LISTED = 500


@handles(Cost.NONE)
async def for_the_host(caller: Caller, wish: asks.Hosts) -> replies.Answer:
    context = caller.context
    if not context.is_host(wish.token):
        raise RefusalError(Refusal.NOT_HOST)
    club = context.club
    match wish:
        case asks.Oversee():
            return await _overview(context, wish.id)
        case asks.ListAllTables():
            return await club.store.query(housekeeping.tables, wish)
        case asks.DeleteTables():
            await club.delete(list(wish.codes))
            for visit in context.visits:
                visit.look_again(tables={code.strip().upper() for code in wish.codes})
        case asks.Merge():
            await club.merge(wish.player, wish.into)
        case asks.Ban(banned=banned):
            await club.update(wish.player, lambda member: evolve(member, banned=banned))
        case asks.LetIn():
            claim = club.returning.answered(wish.code)
            if wish.agree:
                await club.add_device(claim.device, claim.player)
            else:
                club.devices_changed({claim.device})
        case asks.Configure():
            await club.configure(wish)
            for visit in context.visits:
                visit.peer.send(asks.ServerChanged(club.settings.name, club.offers))
    return replies.Accepted(wish.id)


def zipped_backup(folder: Path) -> bytes:
    """Return a data folder's database as it stands, in a zip file."""
    with TemporaryDirectory() as scratch:
        back_up(folder, copy := Path(scratch, "games"))
        return Path(shutil.make_archive(f"{scratch}/backup", "zip", copy)).read_bytes()


async def _overview(context: ServerContext, request_id: str) -> asks.Overview:
    club, store = context.club, context.club.store
    members = club.members
    alike = Counter(visit.whereabouts() for visit in context.visits)
    claims = []
    for claim in club.returning.claims:
        with suppress(RefusalError):
            claims.append(
                asks.Claim(claim.code, members.numbered(claim.player).name, claim.address)
            )
    used, free = await asyncio.to_thread(_disk, store.folder)
    return asks.Overview(
        request_id,
        visitors=tuple(
            asks.Visitor(address, count, name, table)
            for (address, name, table), count in alike.most_common(_VISITORS_LISTED)
        ),
        claims=tuple(claims),
        has_password=bool(club.settings.password),
        disk_bytes=used,
        free_bytes=free,
        tables=await store.query(housekeeping.count_tables),
        copied_steps=asks.Usage(await store.query(housekeeping.copied_steps), limits.COPIED_STEPS),
        abandoned=asks.Usage(
            await store.query(housekeeping.count_abandoned), limits.ABANDONED_TABLES
        ),
    )


def _disk(folder: Path) -> tuple[int, int]:
    used = sum(path.stat().st_size for path in folder.glob(f"{FILE_NAME}*"))
    return used, shutil.disk_usage(folder).free
