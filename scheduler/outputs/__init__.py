"""Writing records to files."""

from keywright.scheduler.outputs.files import check_output, write_output
from keywright.scheduler.outputs.jsonl import record_line

__all__ = ["check_output", "record_line", "write_output"]
