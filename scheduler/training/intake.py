"""From a request to a training job."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from keywright.scheduler.allow_lists import allowed_input, check_base, check_webhook
from keywright.scheduler.inputs.labelled import LabelledData
from keywright.scheduler.inputs.s3 import downloaded
from keywright.scheduler.inputs.samples import DataFile, TrainingData, check_data_name
from keywright.scheduler.intake import at_most
from keywright.scheduler.job import Job
from keywright.scheduler.job_request import TooLarge
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.training.request import TrainingRequest
from keywright.shared.errors import Refused
from keywright.shared.training_files import TrainingFiles


def submit_request(jobs: Jobs, members: Mapping[str, Any], uploads: Sequence[DataFile]) -> Job:
    """For a caller of the service, and so under the operator's limits and allow-lists."""
    request, settings = TrainingRequest.parse(members), jobs.settings
    request.check()
    if not settings.trainings:
        raise Refused("This service runs no trainings. Its operator allows them with KEYWRIGHT_TRAININGS.")
    if not (uploads or request.data):
        raise Refused("There is no data. Upload files, or list s3:// URIs in `data`.")
    if request.workers > settings.max_training_workers:
        raise Refused(f"`workers` is over the limit of {settings.max_training_workers}. Ask for fewer.")
    if request.webhook is not None:
        check_webhook(request.webhook, settings)
    if request.new_base:
        check_base(request.new_base, settings)
    objects = [allowed_input(uri, settings, "data") for uri in request.data]
    room = settings.max_upload_bytes - sum(upload.path.stat().st_size for upload in uploads)
    with fetched(objects, room) as files:
        return submit_files(jobs, request, [*uploads, *files], settings.max_rows)


def submit_files(jobs: Jobs, request: TrainingRequest, files: Sequence[DataFile], max_rows: int) -> Job:
    plan = request.plan(jobs.registry)

    def store(job_id: str) -> dict[str, Any]:
        data = (
            LabelledData(files, request.encoding, request.sheet)
            if plan.kind == "discriminator"
            else TrainingData(files, request.options, request.encoding, request.sheet)
        )
        digest = TrainingFiles(jobs.storage, job_id).write_samples(at_most(data, max_rows))
        return {
            "kind": "training",
            "plan": plan.model_dump(mode="json", exclude_unset=True),
            "skipped_rows": dict(data.skipped),
            "fingerprint": hashlib.sha256(
                f"{digest}{request.model_dump_json(exclude_defaults=True)}".encode()
            ).hexdigest(),
        }

    return jobs.accept(store, request.submission)


@contextmanager
def fetched(objects: Sequence[tuple[str, str]], max_bytes: int) -> Iterator[list[DataFile]]:
    """Temporary copies of these buckets' keys, of `max_bytes` in all."""
    with ExitStack() as stack:
        files = []
        for bucket, key in objects:
            check_data_name(uri := f"s3://{bucket}/{key}")
            try:
                path = stack.enter_context(downloaded(bucket, key, max_bytes))
            except TooLarge:
                raise TooLarge(f"With {uri}, the data is over the size limit of a request. Train on less.") from None
            max_bytes -= path.stat().st_size
            files.append(DataFile(uri, path))
        yield files
