"""`iceflow backup`."""

from pathlib import Path

import click

from iceflow import options
from iceflow_server.store import shell_command
from iceflow_server.store.recovery import back_up


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@options.data
def backup(folder: Path, data: Path) -> None:
    """Copy every game into a new FOLDER, even while the server runs."""
    count = back_up(data, folder)
    click.echo(f"Tables copied: {count}. To use them: {shell_command('serve', '--data', folder)}")
