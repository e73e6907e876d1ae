"""The entry point of the one-file program, which `scripts/package` builds."""

import multiprocessing
import os
import sys
from contextlib import suppress
from importlib import import_module

from iceflow.own_bots import BOT_FLAG, FILE_VARIABLE

_LASTING = ("serve", "play", "puzzles", "watch", "bot", "event", "replay", "arena")
"""The commands that go on for long enough to lose their files."""


def main() -> None:
    # The program is also its own workers, and the process that runs somebody's bot.
    if FILE_VARIABLE in os.environ:
        import_module("iceflow.own_bots.running")
    multiprocessing.freeze_support()
    if sys.argv[1:2] == [BOT_FLAG]:
        import_module("iceflow.own_bots.running").main(*sys.argv[2:])
        return
    if not sys.argv[1:] or sys.argv[1] in _LASTING:
        import_module("iceflow.own_files").keep_own_files()
    if sys.argv[1:]:
        import_module("iceflow.main").main()
    else:
        _as_by_a_double_click()


def _as_by_a_double_click() -> None:
    sys.argv += ["serve", "--open"]
    try:
        import_module("iceflow.main").main()
    except SystemExit as end:
        if not (end.code and sys.stdin and sys.stdin.isatty()):
            raise
        # The window closes with the program, and would take the reason with it.
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
        with suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close this window.")
        sys.exit(1)


if __name__ == "__main__":
    main()
