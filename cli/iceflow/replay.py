"""`iceflow replay`."""

import asyncio
import json
from pathlib import Path

import click

from iceflow import connecting, options
from iceflow_client.terminal.words import Words
from iceflow_protocol import limits
from iceflow_protocol.text import printable
from iceflow_server import records


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the position and its legal steps.")
@click.option("--plain", is_flag=True, help="Print only where it ends, as into a pipe.")
@options.language
def replay(file: Path, as_json: bool, plain: bool, lang: str | None) -> None:
    """Check a record and show its game. FILE may be - for standard input."""
    try:
        with click.open_file(file, "rb") as stream:
            record = records.read_record(content := stream.read(limits.RECORD_BYTES + 1))
        position = records.replay(record)
        if not as_json:
            records.check_result(record, position)
    except (OSError, records.RecordError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        raise records.RecordError(f"{printable(str(file))}: {problem}") from error
    if not (as_json or plain) and connecting.has_a_screen():
        # Textual takes a while to load.
        from iceflow.viewer import view

        asyncio.run(view(content, Words(lang)))
    click.echo(
        json.dumps(records.report(position)) if as_json else records.summary(record, position)
    )
