"""Bots of one's own. Each runs in a process apart, so that its faults harm nothing but its game.

This is part of the command, which the server cannot import: no server ever loads such code.
"""

BOT_FLAG = "--run-own-bot"
"""Has the one-file program run a bot: it is not a Python that could be given `-m`."""
FILE_VARIABLE = "ICEFLOW_OWN_BOT_FILE"
"""Tells the processes that a bot starts which file it came from."""
