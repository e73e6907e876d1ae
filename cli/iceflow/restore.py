"""`iceflow restore`."""

from pathlib import Path

import click

from iceflow import options
from iceflow_server.store import command
from iceflow_server.store.recovery import restore as restoring


@click.command()
@click.argument("backup", required=False, type=click.Path(readable=False, path_type=Path))
@options.data
def restore(backup: Path | None, data: Path) -> None:
    """Go back to a BACKUP: a copy, a backup's folder or its zip file.

    With none named, take the newest sound one of the copies that the server keeps. The present
    games are set aside, and not deleted.
    """
    put_back(backup, data)
    click.echo(f"To play on: {command('serve', '--data', data)}")


def put_back(backup: Path | None, data: Path) -> None:
    if backup:
        done = restoring.restore(backup, data)
    else:
        done = restoring.restore_newest(data, options.notify)
    played = f" Last play: {done.last_play:%Y-%m-%d %H:%M}." if done.last_play else ""
    click.echo(f"Restored {done.source}")
    click.echo(f"Players: {done.players}. Tables: {done.tables}.{played}")
    click.echo(
        "Guests need its password, as before." if done.has_password else "It has no password."
    )
    if done.set_aside:
        click.echo(f"What was there before is kept in {done.set_aside}")
