"""An uploaded table, kept with its job so that a download can have its columns. It is deleted with the job.

jobs/ID/table-v1/000000       a part of the file
jobs/ID/table-v1/table.json   how it was read; written last
"""

from functools import partial
from pathlib import Path

import structlog

from keywright.scheduler.inputs import Table, open_table
from keywright.scheduler.job import NoSuchJob
from keywright.scheduler.job_request import JobRequest
from keywright.scheduler.jobs import Jobs
from keywright.shared.outage import Unavailable
from keywright.shared.records import Frozen
from keywright.shared.storage import Missing, Storage

log = structlog.get_logger(__name__)

_PART_BYTES = 2**24  # storage takes and gives whole objects, in memory


class _Kept(Frozen):
    suffix: str
    parts: int
    request: JobRequest


def keep_table(jobs: Jobs, job_id: str, path: Path, request: JobRequest) -> None:
    """Raises nothing in an outage: the job is already accepted, and an error would have it submitted twice."""
    try:
        parts = 0
        with path.open("rb") as file:
            for data in iter(partial(file.read, _PART_BYTES), b""):
                jobs.storage.put(_key(job_id, f"{parts:06d}"), data)
                parts += 1
        kept = _Kept(suffix=path.suffix, parts=parts, request=request)
        jobs.storage.put(_key(job_id, "table.json"), kept.model_dump_json(exclude_unset=True).encode())
        jobs.get(job_id)
    except NoSuchJob:  # deleted meanwhile
        jobs.archive.delete_files(job_id)
    except Unavailable as outage:
        log.warning("uploaded table not kept", job=job_id, cause=str(outage))


def fetch_table(storage: Storage, job_id: str, folder: Path) -> Table | None:
    try:
        kept = _Kept.model_validate_json(storage.get(_key(job_id, "table.json")))
        with (path := folder / f"table{kept.suffix}").open("wb") as file:
            file.writelines(storage.get(_key(job_id, f"{part:06d}")) for part in range(kept.parts))
    except Missing:
        return None
    return open_table(path, kept.request.options, kept.request.encoding, kept.request.sheet)


def _key(job_id: str, name: str) -> str:
    return f"jobs/{job_id}/table-v1/{name}"
