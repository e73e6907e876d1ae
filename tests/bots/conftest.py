from functools import cache

import click
import pytest

from iceflow import arena, board
from iceflow_protocol.errors import IceflowError
from iceflow_server.bots.arena import matches as matches
from iceflow_server.bots.arena.contestants import Contestant

_recorded, _remembered = matches.recorded, cache(matches.recorded)


@pytest.fixture
def iceflow(monkeypatch, capfd, tmp_path):
    """Runs `arena` or `board` in `tmp_path` without starting a process for it or for its games.

    It returns the status and both streams. A game of our own bots is played once for all tests.
    """

    def recorded(match, number):
        own = any(isinstance(bot, Contestant) for bot in match.bots)
        return (_recorded if own else _remembered)(match, number)

    def run(*arguments):
        commands = click.Group(commands=[arena.arena, board.board])
        with pytest.raises((SystemExit, IceflowError)) as ending:
            commands.main([str(each) for each in arguments], "iceflow")
        out, errors = (each.replace("\r\n", "\n") for each in capfd.readouterr())
        if isinstance(ending.value, IceflowError):
            return 1, out, f"{errors}iceflow: {ending.value}\n"
        return ending.value.code, out, errors

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(matches, "on_all_cores", map)
    monkeypatch.setattr(matches, "recorded", recorded)
    return run
