"""What crosses a process boundary: a document to write, and the record of its outcome."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from keywright.shared.options import Options


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Fact(Frozen):
    """One value to state. A list gives one fact for each item, all with the same field and label."""

    field: str  # the column or top-level `data` key, as the user typed it
    label: str  # the field's better label if it has one; nested keys are joined by spaces
    value: str
    about: str | None = None  # the subject of a [subject, label, value] triple


class Failure(Frozen):
    code: str
    message: str


class Document(Frozen):
    """One row, understood. The keywords and avoid lists already hold those of the options."""

    id: str
    keywords: tuple[str, ...] = ()  # as typed: `a|b` is one entry
    avoid: tuple[str, ...] = ()
    context: str = ""
    facts: tuple[Fact, ...] = ()
    options: Options = Options()  # the job's options with the row's on top
    problem: Failure | None = None  # found while reading; fails this row alone


class Span(Frozen):
    kind: Literal["keyword", "fact"]
    name: str
    start: int
    end: int


class Record(Frozen):
    id: str
    status: Literal["succeeded", "failed", "cancelled"]
    text: str | None = None
    spans: tuple[Span, ...] = ()
    model: str
    error: Failure | None = None
    draft: str | None = None  # the best attempt at a failed document
