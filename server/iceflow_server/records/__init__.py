"""Records: a game as a JSON file of its steps. `docs/records.md` gives the format."""

from iceflow_server.records.errors import RecordError
from iceflow_server.records.record import Record, read_record, write_record
from iceflow_server.records.replay import replay, report
from iceflow_server.records.summary import summary

__all__ = ["Record", "RecordError", "read_record", "replay", "report", "summary", "write_record"]
