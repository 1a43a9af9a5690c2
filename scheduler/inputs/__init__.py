"""Reading tables from files."""

from keywright.scheduler.inputs.table import Table, open_table

__all__ = ["Table", "open_table"]
