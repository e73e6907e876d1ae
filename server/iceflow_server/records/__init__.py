"""Records: a game as a JSON file of its steps. `docs/records.md` gives the format."""

from iceflow_server.records.errors import RecordError
from iceflow_server.records.record import Marks, Record, read_record, write_record
from iceflow_server.records.replay import replay, report
from iceflow_server.records.results import check_result
from iceflow_server.records.summary import summary

__all__ = [
    "Marks",
    "Record",
    "RecordError",
    "check_result",
    "read_record",
    "replay",
    "report",
    "summary",
    "write_record",
]
