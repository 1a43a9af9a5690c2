"""From a request to a job, under the operator's limits: the one way in for HTTP and for `keywright.submit_job`."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import structlog

from keywright.scheduler.allow_lists import allowed_input, check_webhook
from keywright.scheduler.inputs import open_table
from keywright.scheduler.inputs.s3 import downloaded
from keywright.scheduler.inputs.table import reader_for
from keywright.scheduler.job import Job, Submission
from keywright.scheduler.job_request import JobRequest, TooLarge
from keywright.scheduler.jobs import Jobs
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_json
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.rows import to_documents

log = structlog.get_logger(__name__)

Rows = Iterable[Mapping[str, Any]]
T = TypeVar("T")

NOT_A_LIST = '`documents` is a list of rows, such as [{"keywords": ["harbour"]}].'


def submit(jobs: Jobs, request: JobRequest, source: Rows | Path | None = None) -> Job:
    """`source` is the request's own rows or its uploaded file, if it has either."""
    if (source is None) == (request.input is None):
        raise Refused("Give exactly one of `documents`, `input` and an uploaded file.")
    if request.webhook is not None:
        check_webhook(request.webhook, jobs.settings)
    if source is not None:
        return _submit_source(jobs, request, source)
    bucket, key = allowed_input(str(request.input), jobs.settings)
    reader_for(key)  # before the download
    with downloaded(bucket, key, jobs.settings.max_upload_bytes) as path:
        return _submit_source(jobs, request, path)


def submit_message(jobs: Jobs, /, *args: Any, **kwargs: Any) -> Job:
    """The body of the task `keywright.submit_job`, given the task's arguments.

    The sender gets no reply, so a refusal becomes a failed job. Raises `Unavailable`, after which it can be run again.
    """
    members = dict(zip(("request", "idempotency_key"), args, strict=False)) | kwargs
    try:
        members |= _request_members(members.pop("request", {}), members)
        if len(args) > 2 or members.get("idempotency_key") is None:
            raise Refused("A message takes the request and an `idempotency_key`, by which its sender finds the job.")
        documents = members.pop("documents", None)
        if documents is not None and not isinstance(documents, list):
            raise Refused(NOT_A_LIST)
        return submit(jobs, JobRequest.parse(members), documents)
    except Refused as refusal:
        job = jobs.record_refusal(str(refusal), _sound_part(jobs, members))
        log.warning("message refused", job=job.id)
        return job


def _submit_source(jobs: Jobs, request: JobRequest, source: Rows | Path) -> Job:
    options = request.options
    read = (
        open_table(source, options, request.encoding, request.sheet)
        if isinstance(source, Path)
        else to_documents(source, options)
    )
    return jobs.submit(at_most(read, jobs.settings.max_rows), options, request.submission)


def at_most(rows: Iterable[T], limit: int) -> Iterator[T]:
    for count, row in enumerate(rows, 1):
        if count > limit:
            raise TooLarge(f"The input is over the limit of {limit:,} rows. Split it into several jobs.")
        yield row


def _request_members(request: Any, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The request is an object, or JSON text, in which 19.90 survives the broker's serializer."""
    if isinstance(request, str):
        if len(request) > MAX_RAW_ROW_CHARS:
            raise TooLarge(f"The message is over {MAX_RAW_ROW_CHARS:,} characters. Put the rows in S3.")
        try:
            request = parse_json(request)
        except ValueError as error:
            raise Refused(f"The request is not valid JSON: {error}.") from None
    if not isinstance(request, dict):
        raise Refused('The request is an object, such as {"documents": [...], "options": {...}}.')
    return {name: value for name, value in request.items() if arguments.get(name) is None}


def _sound_part(jobs: Jobs, members: Mapping[str, Any]) -> Submission:
    """What a refused message can still tell its sender by: each member that is valid on its own."""
    sound = {}
    for name in Submission.model_fields.keys() & members.keys():
        with suppress(Refused):
            if (webhook := JobRequest.parse({name: members[name]}).webhook) is not None:
                check_webhook(webhook, jobs.settings)
            sound[name] = members[name]
    return JobRequest.parse(sound).submission
