"""`/known`: which of a client's secrets are this server's, told without a secret being sent.

The client gives the first half of each one's hash. Only a server that has the hash can complete it.
"""

import json
import re

from iceflow_protocol import limits
from iceflow_server.club import Club
from iceflow_server.store.club import devices

_ASKED = re.compile(r"([A-Z0-9]*)\.([0-9a-f]{32})")


async def completed(club: Club, query: str) -> bytes:
    """Each half follows the code of the table or the event that it is for, if there is one."""
    asked = _ASKED.findall(query)[: limits.HASHES_ASKED]
    halves = {half for _, half in asked}
    seated = await club.store.query(devices.hashes_at, {code for code, _ in asked})
    hashes = {*club.members.devices, club.identity.host or "", *seated}
    return json.dumps(sorted(each for each in hashes if each[:32] in halves)).encode()
