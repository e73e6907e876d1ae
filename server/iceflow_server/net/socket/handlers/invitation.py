"""What a host asks when guests cannot get in, and to download a backup."""

from iceflow_protocol import reach
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.net.socket.handling import Caller, Cost, handles


@handles(Cost.COSTLY)
async def about_the_address(
    caller: Caller, request: reach.CheckReach | reach.ShareAddress
) -> reach.Reachability:
    context = caller.context
    # A host who typed the plain address needs this help as much as one who used the private link.
    if not (context.is_host(request.token or "") or context.reach.is_local(caller.guest.address)):
        raise RefusalError(Refusal.NOT_HOST)
    if isinstance(request, reach.ShareAddress):
        context.reach.choose(request.url)
    return context.reach.report(request.id)


@handles(Cost.COSTLY)
async def prepare_backup(caller: Caller, request: reach.PrepareBackup) -> reach.BackupLink:
    if not caller.context.is_host(request.token):
        raise RefusalError(Refusal.NOT_HOST)
    return reach.BackupLink(request.id, f"backup.zip?ticket={caller.context.downloads.ticket()}")
