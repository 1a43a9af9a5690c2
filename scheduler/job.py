"""A job as its callers see it. Light enough for a client to import."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, JsonValue

from keywright.shared.catalog import Kind
from keywright.shared.errors import Refused
from keywright.shared.records import Failure, Frozen
from keywright.shared.training import Progress

JobStatus = Literal["queued", "running", "completed", "failed", "cancelled"]
ACTIVE = ("queued", "running")

IdempotencyKey = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\x00-\x1f]+$")]
Priority = Annotated[int, Field(ge=-100, le=100, description="Higher goes first; equals share the actors evenly.")]


class NoSuchJob(Refused):
    def __init__(self, job_id: str) -> None:
        super().__init__(f"There is no job {job_id!r}. `keywright jobs` lists them.")


class Conflict(Refused):
    """The request is well formed, but does not fit the job's state."""


class Submission(Frozen):
    """What a caller says about a job besides its documents and options."""

    idempotency_key: IdempotencyKey | None = None
    priority: Priority = 0
    metadata: dict[str, JsonValue] = Field(default_factory=dict)
    webhook: str | None = None


class Counts(BaseModel):
    total: int
    succeeded: int
    failed: int
    cancelled: int

    @property
    def finished(self) -> int:
        return self.succeeded + self.failed + self.cancelled


class Webhook(BaseModel):
    url: str
    status: Literal["pending", "delivered", "failed"]
    attempts: int


class Training(BaseModel):
    name: str
    kind: Kind = "prompt"
    base: str
    parent: str | None = None  # the version that is fine-tuned
    workers: int = 1
    attempts: int = 0  # Ray jobs started so far
    skipped_rows: dict[str, int] = {}  # by reason
    progress: Progress | None = None


class Job(BaseModel):
    """Unknown fields are ignored, so that an older client reads a newer service."""

    id: str
    kind: Literal["generation", "training"] = "generation"
    status: JobStatus
    counts: Counts
    documents_per_second: float | None = None
    eta_seconds: int | None = None
    error: Failure | None = None
    model: str | None = None  # pinned, or what a training made; None for a request that was refused
    training: Training | None = None
    priority: int = 0
    metadata: dict[str, JsonValue] = {}
    idempotency_key: str | None = None
    webhook: Webhook | None = None
    retries: int = 0
    manifest: str | None = None  # where the list of result shards is stored, once it is
    created_at: datetime
    finished_at: datetime | None = None

    @property
    def ended(self) -> bool:
        return self.status not in ACTIVE


class JobPage(BaseModel):
    jobs: list[Job]
    next_cursor: str | None = None
