"""`iceflow replay`."""

import json
from pathlib import Path

import click

from iceflow_protocol import limits
from iceflow_protocol.text import printable
from iceflow_server import records


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the position and its legal steps.")
def replay(file: Path, as_json: bool) -> None:
    """Check a record and show where it ends. FILE may be - for standard input."""
    try:
        with click.open_file(file, "rb") as stream:
            record = records.read_record(stream.read(limits.RECORD_BYTES + 1))
        position = records.replay(record)
    except (OSError, records.RecordError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        raise records.RecordError(f"{printable(str(file))}: {problem}") from error
    click.echo(
        json.dumps(records.report(position)) if as_json else records.summary(record, position)
    )
