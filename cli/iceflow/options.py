"""What the commands that connect to a server have in common."""

from pathlib import Path

import click
import platformdirs

SECONDS = click.FloatRange(0, 86_400)

data = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=platformdirs.user_data_path("iceflow", appauthor=False),
    envvar="ICEFLOW_DATA",
    show_envvar=True,
    show_default=True,
    help="The folder that games are kept in.",
)
table = click.option("--table", metavar="CODE", help="The table, unless the address is its link.")
password = click.option(
    "--password", envvar="ICEFLOW_PASSWORD", show_envvar=True, help="The server's, if it has one."
)
language = click.option(
    "--lang",
    type=click.Choice(["en", "zh-Hant", "zh-TW", "zh"], case_sensitive=False),
    help="English or Traditional Chinese, if not the machine's.",
)
plain = click.option(
    "--plain", is_flag=True, help="Go line by line: for screen readers, pipes and poor terminals."
)
patience = click.option(
    "--patience",
    type=SECONDS,
    default=600,
    show_default=True,
    help="How many seconds to wait for a server that goes away to come back.",
)


def notify(line: str) -> None:
    """Tell the person, on standard error: standard output may be going to a program."""
    click.echo(line, err=True)
