"""`iceflow event`."""

import click

from iceflow import connecting, options, variants
from iceflow_client import Connection, connect
from iceflow_client.event import FollowedEvent, follow_event
from iceflow_client.terminal import event_words
from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol import events, limits
from iceflow_protocol.options import Floes, Options
from iceflow_server.bots.play import LEVELS


@click.command(context_settings={"show_default": True})
@click.argument("address", required=False)
@click.option("--new", "name", metavar="NAME", help="Make an event, and print its code.")
@options.event
@click.option("--rounds", type=click.IntRange(1, limits.ROUNDS), default=3)
@click.option("--seats", type=click.IntRange(2, 4), default=4, help="The preferred table size.")
@click.option(
    "--start-at",
    type=click.IntRange(2, limits.ENTRANTS),
    metavar="PLAYERS",
    help="Start when so many have checked in, and go from round to round unattended.",
)
@click.option("--minutes", type=click.IntRange(1, 1440), help="A time limit for each round.")
@click.option(
    "--bot",
    "bots",
    type=click.Choice(list(LEVELS)),
    multiple=True,
    help="Enter one of the server's bots. Give it once for each.",
)
@variants.rules
@variants.servers_board
@variants.floes
@options.language
@options.password
@options.patience
def event(
    *,
    address: str | None,
    name: str | None,
    event: str | None,
    rounds: int,
    seats: int,
    start_at: int | None,
    minutes: int | None,
    bots: tuple[str, ...],
    rules: int,
    board: str,
    floes: Floes,
    lang: str | None,
    password: str | None,
    patience: float,
) -> None:
    """Make an event, or follow one, and print its standings when it ends.

    ADDRESS is host, host:port or a link. Without one, servers are looked for on the LAN. The event
    is the server's, and goes on if this command is stopped.
    """
    t = Catalogue(lang)
    server = connecting.find_server(address, t, with_a_secret=bool(password))
    known = event or server.event
    if (name is None) == (known is None):
        raise click.UsageError("Give either --new or --event.")

    async def make(connection: Connection) -> str:
        tables = Options(floes, quick_start=True, rules=rules, board=board)
        plan = name or "", rounds, seats, tables, minutes and minutes * 60, start_at
        code: str = (await connection.ask_club(events.CreateEvent, connection.token, *plan)).event
        click.echo(code)
        link = f"{connection.server.url}?event={code}"
        options.notify(f"{t('event.invite')}: {link}")
        options.notify(f"{t('event.private_link')}: {link}#organiser={connection.token}")
        return code

    async def run(password: str | None) -> None:
        async with connect(
            server, password=password, patience=patience, notify=options.notify
        ) as connection:
            code = known or await make(connection)
            async with follow_event(connection, code) as followed:
                for level in () if known else bots:
                    await followed.act(events.EnterBot, level)
                await _report(followed, t)

    connecting.run_with_password(run, password, t)


async def _report(event: FollowedEvent, t: Catalogue) -> None:
    told = 0
    while not event.over:
        if told != (told := len(event.view.played)):
            tables = " ".join(event.view.played[-1].tables)
            options.notify(f"{event_words.stage(t, event.view)}: {tables}")
        await event.connection.until(lambda: event.over or len(event.view.played) != told)
    for line in event_words.standings(t, event.view):
        click.echo(line)
    if event.view.played and event.view.played[-1].final:
        options.notify(event_words.outlook(t, event.view, event.role))
