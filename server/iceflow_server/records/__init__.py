"""Records: a game as a JSON file of its steps. `docs/records.md` gives the format."""

from iceflow_server.records.diagram import Diagram, set_out, write_diagram
from iceflow_server.records.errors import RecordError
from iceflow_server.records.record import Marks, Record, read_record, write_record
from iceflow_server.records.replay import replay, report
from iceflow_server.records.results import ROUNDS_OF_BOTS_ALONE, ROUNDS_WITHOUT_MOVE, check_result
from iceflow_server.records.summary import summary

__all__ = [
    "ROUNDS_OF_BOTS_ALONE",
    "ROUNDS_WITHOUT_MOVE",
    "Diagram",
    "Marks",
    "Record",
    "RecordError",
    "check_result",
    "read_record",
    "replay",
    "report",
    "set_out",
    "summary",
    "write_diagram",
    "write_record",
]
