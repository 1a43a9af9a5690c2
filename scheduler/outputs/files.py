import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.formats import write_csv, write_jsonl
from keywright.shared.errors import Refused
from keywright.shared.records import Record

_WRITERS = {".jsonl": write_jsonl, ".csv": write_csv}


def check_output(output: Path, input: Path | None = None) -> None:
    """Refuses now what `write_output` could not, or should not, write later."""
    if output.suffix.lower() not in _WRITERS:
        raise Refused(f"Cannot write {output}: the format follows the extension. Use {' or '.join(_WRITERS)}.")
    try:
        if output.exists():
            if input and input.exists() and output.samefile(input):
                raise Refused(f"The output {output} would overwrite the input. Choose another name.")
            if not output.is_file() or not os.access(output, os.W_OK):
                raise Refused(f"Cannot write {output}: it is read-only or not a file. Choose another name.")
        tempfile.TemporaryFile(dir=output.resolve().parent).close()
    except OSError as error:
        raise _unwritable(output, error) from None


def write_output(output: Path, records: Iterable[Record], table: Table | None = None) -> None:
    """The file appears whole or not at all."""
    check_output(output)
    target = output.resolve()
    partial = target.with_name(f".keywright-{secrets.token_hex(8)}.partial")
    try:
        with partial.open("x", encoding="utf-8", errors="backslashreplace", newline="") as file:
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
