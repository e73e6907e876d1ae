"""Tables that are under way from a set position, ready to be stored."""

from attrs import evolve

from iceflow_protocol.shapes import structure
from iceflow_server import table as tables
from iceflow_server.records.diagram import Diagram
from iceflow_server.table.play.match import resume
from tests.support.games import new_table


def set_table(record, steps="", code="TEST", **options):
    """Seat Ada, Bo and so on at a `positions.record`, and play some steps, with commas between."""
    blank = new_table(len(record["players"]), code=code, rules=record["rules"], **options)
    texts = [text for text in steps.split(",") if text]
    position = structure(record["position"], Diagram, unknown_keys="refuse")
    header = evolve(blank.table.header, position=position, revision=len(texts))
    table, history = resume(header, texts)
    return tables.Change(table, tuple(history))
