"""`iceflow restore`."""

from pathlib import Path

import click

from iceflow import options
from iceflow_server.store import recovery


@click.command()
@click.argument("backup", required=False, type=click.Path(readable=False, path_type=Path))
@options.data
def restore(backup: Path | None, data: Path) -> None:
    """Go back to a BACKUP: a copy, a backup's folder or its zip file.

    With none named, take the newest sound one of the copies that the server keeps, and ask
    before it replaces games that can still be read. The present games are set aside, and not
    deleted.
    """
    put_back(backup, data)
    click.echo("To play on, start the server again as you did before.")


def put_back(backup: Path | None, data: Path) -> None:
    if backup:
        done = recovery.restore(backup, data)
    else:
        done = recovery.restore_newest(data, options.notify, _confirm)
    click.echo(f"Restored {done.source}\n{_described(done.contents)}")
    if done.set_aside:
        click.echo(f"What was there before is kept in {done.set_aside}")


def _confirm(present: recovery.Contents, copied: recovery.Contents) -> None:
    click.echo(f"The present games can still be read. {_described(present)}")
    click.echo(f"The newest copy would replace them.  {_described(copied)}")
    click.confirm("Set the present games aside, with all that is newer than the copy?", abort=True)


def _described(games: recovery.Contents) -> str:
    played = f" Last play: {games.last_play}." if games.last_play else ""
    password = "Guests need the password." if games.has_password else "There is no password."
    return f"Players: {games.players}. Tables: {games.tables}.{played} {password}"
