"""The OpenAPI description of the bodies that are streamed, which FastAPI therefore cannot derive."""

from typing import Any

from pydantic import BaseModel, Field, RootModel
from pydantic.json_schema import models_json_schema

from keywright.scheduler.job import Priority, Submission
from keywright.scheduler.job_request import JobRequest
from keywright.scheduler.model_list import Promotion
from keywright.scheduler.training.request import TrainingRequest
from keywright.shared.catalog import Kind
from keywright.shared.options import Options
from keywright.shared.records import Frozen, Record

_REF = "#/components/schemas/{model}"

JSON_LINES = "application/x-ndjson"


class RowsJob(Submission):
    documents: list[dict[str, Any]] = Field(min_length=1, examples=[[{"id": "a", "keywords": ["harbour", "ferry"]}]])
    options: Options | None = None


class S3Job(JobRequest):
    input: str = Field(description="Under a prefix that the operator allows.", examples=["s3://bucket/table.csv"])


class NewJob(RootModel[RowsJob | S3Job]):
    pass


class _Form(Frozen):
    options: str | None = Field(None, description="As JSON.")
    metadata: str | None = Field(None, description="As JSON.")
    priority: Priority = 0
    webhook: str | None = None
    encoding: str | None = None
    sheet: str | None = None


class NewJobForm(_Form):
    file: bytes = Field(description="A table. The extension of its file name gives its format.")


class NewTraining(TrainingRequest):
    data: tuple[str, ...] = Field(min_length=1, description="Under prefixes that the operator allows.")


class NewTrainingForm(_Form):
    file: list[bytes] = Field(description="Texts or tables. The extension of each file name gives its format.")
    name: str
    kind: Kind = "prompt"
    data: str | None = Field(None, description="More data in S3, as a JSON list.")
    base: str | None = None
    parent: str | None = Field(None, alias="from")
    max_minutes: float | None = None
    recipe: str | None = Field(None, description="As JSON.")
    workers: int = 1


class Retry(Frozen):
    options: Options | None = None


def content(media_types: dict[str, type[BaseModel]]) -> dict[str, Any]:
    return {kind: {"schema": {"$ref": _REF.format(model=model.__name__)}} for kind, model in media_types.items()}


def components() -> dict[str, Any]:
    models = (NewJob, NewJobForm, NewTraining, NewTrainingForm, Retry, Record, Promotion)
    return models_json_schema([(model, "validation") for model in models], ref_template=_REF)[1]["$defs"]
