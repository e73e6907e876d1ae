"""What the commands that connect to a server have in common."""

import click

SECONDS = click.FloatRange(0, 86_400)

table = click.option("--table", metavar="CODE", help="The table, unless the address is its link.")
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
