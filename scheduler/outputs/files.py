"""Choosing an output's format, and putting its file in place."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.delimited import write_csv
from keywright.scheduler.outputs.html import write_html
from keywright.scheduler.outputs.jsonl import write_jsonl
from keywright.scheduler.outputs.xlsx import check_fits_a_sheet, write_xlsx
from keywright.shared.errors import Refused
from keywright.shared.records import Record

_WRITERS = {".jsonl": write_jsonl, ".csv": write_csv, ".xlsx": write_xlsx, ".html": write_html}


def check_output(output: Path, input: Path | None = None, table: Table | None = None) -> None:
    """Refuses now what `write_output` could not, or should not, write later."""
    if output.suffix.lower() not in _WRITERS:
        raise Refused(f"Cannot write {output}: the format follows the extension. Use one of: {', '.join(_WRITERS)}.")
    try:
        if output.exists():
            if input and input.exists() and output.samefile(input):
                raise Refused(f"The output {output} would overwrite the input. Choose another name.")
            if not output.is_file() or not os.access(output, os.W_OK):
                raise Refused(f"Cannot write {output}: it is read-only or not a file. Choose another name.")
        tempfile.TemporaryFile(dir=output.resolve().parent).close()
    except OSError as error:
        raise _unwritable(output, error) from None
    if table and output.suffix.lower() == ".xlsx":
        check_fits_a_sheet(table)


def write_output(output: Path, records: Iterable[Record], table: Table | None = None) -> None:
    """The file appears whole or not at all."""
    check_output(output)
    target = output.resolve()
    partial = target.with_name(f".keywright-{secrets.token_hex(8)}.partial")
    try:
        with partial.open("xb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            _WRITERS[output.suffix.lower()](file, records, table)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise _unwritable(output, error) from error
    finally:
        partial.unlink(missing_ok=True)


def _unwritable(output: Path, error: OSError) -> Refused:
    return Refused(f"Cannot write {output}: {error.strerror or error}. Choose a folder that exists and has room.")
