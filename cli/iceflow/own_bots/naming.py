"""How a command is told which bot: by a level, or as `FILE.py:NAME` or `MODULE:NAME`."""

import math

import click

from iceflow.own_bots.entrant import OwnBot
from iceflow_protocol.text import quoted
from iceflow_server.bots.play import LEVELS, Bot

NAME_CHARACTERS = 500


def level(text: str) -> str:
    """Check an argument's form, as a `type` for Click."""
    # From the right, since a path on Windows has a colon of its own.
    source, _, name = text.rpartition(":")
    if len(text) > NAME_CHARACTERS:
        raise click.BadParameter(f"a bot's name has {NAME_CHARACTERS} characters at most.")
    if text not in LEVELS and not (source and name.isidentifier()):
        choices = f"{', '.join(LEVELS)}, FILE.py:NAME or MODULE:NAME"
        raise click.BadParameter(f"{quoted(text)} is not one of {choices}.")
    return text


time_limit = click.option(
    "--time-limit",
    metavar="SECONDS",
    type=click.FloatRange(0, 3_600, min_open=True),
    callback=lambda _, __, seconds: _a_number(seconds),
    default=10,
    help="How long a bot of your own may take over one step.",
)


def bot_meant(text: str, seconds: float) -> Bot | OwnBot:
    """Return the bot that a `level` names, once it is known to load."""
    if text in LEVELS:
        return LEVELS[text]
    source, _, name = text.rpartition(":")
    bot = OwnBot(source, name, seconds)
    bot.check()
    return bot


def _a_number(seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.")
    return seconds
