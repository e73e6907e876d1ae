"""The options that several commands have."""

from pathlib import Path

import click
import platformdirs

from iceflow_server.boards import Shelf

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
boards = click.option(
    "--boards",
    "boards_folder",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="ICEFLOW_BOARDS",
    show_envvar=True,
    help="Boards of your own, offered beside those that come with the game.",
)
table = click.option("--table", metavar="CODE", help="The table, unless the address is its link.")
event = click.option("--event", metavar="CODE", help="The event, unless the address is its link.")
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


def shelf(folder: Path | None) -> Shelf:
    return Shelf.of_folder(folder, notify) if folder else Shelf()
