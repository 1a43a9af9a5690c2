"""A job's records as a file. It is written whole before it is sent, so that a fault is a page and not half a file."""

import mimetypes
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import BinaryIO, Literal
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.outputs import write_output
from keywright.scheduler.web.kept_tables import fetch_table
from keywright.scheduler.web.rendering import safety_headers

Format = Literal["xlsx", "csv", "jsonl", "html"]

_CHUNK_BYTES = 2**18


def download(jobs: Jobs, job_id: str, kind: Format) -> Response:
    job, results = jobs.get(job_id), jobs.results(job_id)
    with TemporaryDirectory(prefix="keywright-") as folder:
        # Only an ended job has a record for every row to stand beside.
        table = fetch_table(jobs.storage, job.id, Path(folder)) if job.ended and kind != "jsonl" else None
        write_output(path := Path(folder, f"results.{kind}"), results.records(), table)
        headers = {
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(_stem(job))}-documents.{kind}",
            "Content-Length": str(path.stat().st_size),
        }
        file = path.open("rb")  # outlives its name, so a broken connection leaves nothing behind
    media_type = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
    return StreamingResponse(_chunks(file), 200, safety_headers() | headers, media_type)


def _stem(job: Job) -> str:
    name = job.metadata.get("file")
    return re.sub(r"[^\w-]+", "-", PurePath(name).stem)[:80] if isinstance(name, str) else job.id


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    with file:
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")
