"""Picking up the boards that are added to the host's folder, changed there or taken out of it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from iceflow_server.boards import Shelf, board_files

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0


async def follow_boards(shelf: Shelf, offer: Callable[[Shelf], None]) -> None:
    """Offer each new shelf. A table has its own copy of its board, so no game is touched."""
    seen = read = None
    while folder := shelf.folder:
        await asyncio.sleep(LOOK_SECONDS)
        # A folder that is gone for now, as on a memory stick, leaves its boards on offer.
        with suppress(OSError):
            before, seen = seen, await asyncio.to_thread(_stamps, folder)
            # A file that is still being written would be reported as faulty.
            if seen != before or seen == read:
                continue
            fresh, read = await asyncio.to_thread(Shelf.of_folder, folder, lambda _: None), seen
            fresh = evolve(fresh, drafts=shelf.drafts)
            for line in fresh.left_out:
                if line not in shelf.left_out:
                    log.warning("%s", line)
            if fresh.boards != shelf.boards:
                offer(fresh)
                log.info("The boards are now: %s", ", ".join(fresh.boards))
            shelf = fresh


def _stamps(folder: Path) -> list[tuple[Path, int, int]]:
    return [(path, (s := path.stat()).st_mtime_ns, s.st_size) for path in board_files(folder)]
