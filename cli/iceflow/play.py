"""`iceflow play`."""

import sys

import click

from iceflow import connecting, options
from iceflow_client import connect
from iceflow_client.terminal import event_words
from iceflow_client.terminal.attendance import attending
from iceflow_client.terminal.identity import sign_in
from iceflow_client.terminal.lines import Lines
from iceflow_client.terminal.plain import Plain
from iceflow_client.terminal.plain_event import PlainEvent
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol.text import checked_name


@click.command()
@click.argument("address", required=False)
@options.table
@options.event
@click.option("--name", help="Your name, if not the one of last time.")
@click.option("--pin", envvar="ICEFLOW_PIN", help="Yours, if the name is a player's already.")
@options.language
@options.plain
@options.password
@options.patience
def play(
    *,
    address: str | None,
    table: str | None,
    event: str | None,
    name: str | None,
    pin: str | None,
    lang: str | None,
    plain: bool,
    password: str | None,
    patience: float,
) -> None:
    """Play in this terminal. Quit and start again, and you are back in your seat.

    ADDRESS is host, host:port or a link. Without one, servers are looked for on the LAN.
    """
    if table and event:
        raise click.UsageError("Give --table or --event, not both.")
    words = Words(lang)
    saved = Saved(name if name is None else checked_name(name), words("name.default"))
    server = connecting.find_server(
        address, words, with_a_secret=bool(password or pin), as_a_player=True
    )
    plain = plain or not connecting.has_a_screen()

    async def visit_with(password: str | None) -> None:
        async with connect(server, password=password, patience=patience) as connection:
            if not server.watching:
                ask = ask_secretly if sys.stdin.isatty() else None
                await sign_in(connection, saved, words, pin, options.notify, ask)
            visit = Visit(connection, saved, words, server.watching)
            lines = Lines() if plain else None
            code = event or (None if table or server.table else server.event)
            if not code and lines:
                talk = Plain(visit, lines.read, click.echo, interactive=sys.stdin.isatty())
                code = await talk.run(table or server.table)
            elif not code:
                code = await on_screen(visit, table or server.table)
            if code:
                await _attend(visit, code, lines)

    connecting.run_with_password(visit_with, password, words)


async def _attend(visit: Visit, code: str, lines: Lines | None) -> None:
    async with attending(visit, code) as attendance:
        if lines:
            interactive = sys.stdin.isatty()
            await PlainEvent(attendance, lines.read, click.echo, interactive=interactive).run()
            return
        from iceflow_client.terminal.screen.event import EventTerminal

        await EventTerminal(attendance).run_until_quit()
        for line in event_words.standings(visit.words, attendance.event.view):
            click.echo(line)


async def ask_secretly(question: str) -> str:
    """It holds up the loop, so that Ctrl+C works. The connection is made again if need be."""
    return str(click.prompt(question, "", hide_input=True, show_default=False, err=True)).strip()


async def on_screen(visit: Visit, table: str | None) -> str | None:
    """Return the code of the event that was picked in the lobby, if one was."""
    # Textual takes a while to load, and no other command needs it.
    from iceflow_client.terminal.screen import Terminal

    terminal = Terminal(visit, at_table=await visit.arrive(table))
    await terminal.run_until_quit()
    return terminal.event
