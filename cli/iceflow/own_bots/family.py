"""The processes that a bot starts. They end with it, or they would hold its output open."""

import ctypes
import os
import signal
import sys
from contextlib import suppress

# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 32-bit words, with KILL_ON_JOB_CLOSE in its LimitFlags.
_LIMITS_CLASS, _LIMITS_WORDS = 9, 36 if sys.maxsize > 2**32 else 28
_FLAGS_WORD, _KILL_ON_CLOSE = 4, 0x2000


def gather() -> None:
    """In the bot's process. On Windows, a job closes with it; elsewhere it leads a session."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job, this_process = (
            ctypes.c_void_p(kernel.CreateJobObjectW(None, None)),
            ctypes.c_void_p(-1),
        )
        limits = (ctypes.c_uint32 * _LIMITS_WORDS)()
        limits[_FLAGS_WORD] = _KILL_ON_CLOSE
        kernel.SetInformationJobObject(job, _LIMITS_CLASS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)


def end(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
