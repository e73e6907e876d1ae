"""`iceflow puzzles`."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from iceflow import connecting, options
from iceflow.play import ask_secretly
from iceflow_client import Address, RefusedError, connect
from iceflow_client.terminal.identity import player_secret, sign_in
from iceflow_client.terminal.lines import Lines
from iceflow_client.terminal.plain_puzzles import solve_by_lines
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.solving import Ask, Solving
from iceflow_client.terminal.words import Words
from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.puzzles import Question
from iceflow_protocol.replies import Refused
from iceflow_protocol.text import checked_name
from iceflow_server.club import PuzzleSetter
from iceflow_server.puzzles import GRADES, shipped
from iceflow_server.runtime import Workers
from iceflow_server.store import Store, StoreError
from iceflow_server.store.club import members


@click.command()
@click.argument("address", required=False)
@click.option(
    "--grade",
    type=click.IntRange(GRADES[0], GRADES[-1]),
    help="Begin with the first unsolved puzzle of this grade, 1 being the easiest.",
)
@click.option("--number", type=click.IntRange(1), help="Begin with this puzzle.")
@click.option("--json", "as_json", is_flag=True, help="Print them, each with a solution.")
@click.option("--name", help="Your name, if not the one of last time.")
@click.option("--pin", envvar="ICEFLOW_PIN", help="Yours, if the name is a player's already.")
@options.language
@options.plain
@options.password
@options.patience
def puzzles(
    address: str | None,
    grade: int | None,
    number: int | None,
    as_json: bool,
    name: str | None,
    pin: str | None,
    lang: str | None,
    plain: bool,
    password: str | None,
    patience: float,
) -> None:
    """Solve puzzles of one turn, starting with today's.

    With a server's ADDRESS, your streak is the one that you have there. Without one, no server
    is needed, and the streak is kept on this machine.
    """
    if as_json:
        return click.echo(json.dumps(_as_json(grade, number), indent=1))
    words = Words(lang)
    saved = Saved(name if name is None else checked_name(name), words("name.default"))

    async def solve(ask: Ask, token: str | None) -> None:
        solving = Solving(ask, words, saved.name, token)
        if number:
            await solving.open_number(str(number))
        else:
            await (solving.open_grade(grade) if grade else solving.open())
        if plain or not connecting.has_a_screen():
            await solve_by_lines(solving, Lines().read, click.echo)
        else:
            await _on_screen(solving)

    async def alone() -> None:
        async with own_desk(saved, words) as ask:
            await solve(ask, None)

    async def at_the_server(password: str | None) -> None:
        server = Address.parse(address or "")
        async with connect(server, password=password, patience=patience) as connection:
            prompt = ask_secretly if sys.stdin.isatty() else None
            await sign_in(connection, saved, words, pin, options.notify, prompt)
            await solve(connection.ask_puzzles, await player_secret(connection, saved, enrol=False))

    return (
        connecting.run_with_password(at_the_server, password, words)
        if address
        else asyncio.run(alone())
    )


@asynccontextmanager
async def own_desk(saved: Saved, words: Words) -> AsyncIterator[Ask]:
    """Yield what answers as a server would, from a store in the user's own folder."""
    async with AsyncExitStack() as stack:
        try:
            store = await stack.enter_async_context(Store.open(saved.folder / "puzzles"))
        except StoreError:
            options.notify(words("puzzle.unkept", folder=saved.folder / "puzzles"))
            spare = Path(stack.enter_context(TemporaryDirectory()))
            store = await stack.enter_async_context(Store.open(spare))
        # The default name changes with the language, and the streak must not.
        device = f"name {saved.name}" if saved.named else "no name"
        known = (await store.change(members.load, ())).devices.get(device)
        player = known or await store.change(members.enrol, saved.name, device)
        saved.keep_name()
        setter = PuzzleSetter(store, Workers().puzzles)

        async def ask(question: Question) -> object:
            try:
                return await setter.answer(question, player)
            except RefusalError as error:
                raise RefusedError(Refused.because(error)) from error

        yield ask


def _as_json(grade: int | None, number: int | None) -> list[dict[str, object]]:
    if number and number > len(shipped()):
        raise IceflowError(f"The puzzles are numbered 1 to {len(shipped())}.")
    return [
        {"number": n, **puzzle.as_json()}
        for n, puzzle in enumerate(shipped(), 1)
        if grade in (None, puzzle.grade) and number in (None, n)
    ]


async def _on_screen(solving: Solving) -> None:
    # Textual takes a while to load, and a pipe does not need it.
    from iceflow_client.terminal.screen import PuzzleTerminal

    await (app := PuzzleTerminal(solving)).run_async()
    if app.return_code:
        raise SystemExit(app.return_code)
