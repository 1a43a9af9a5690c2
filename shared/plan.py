"""The user's own plan of a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from keywright.shared.attributes import Attributes
from keywright.shared.cells import BadRow, cell_phrases, name_key, shown, split_phrases

MAX_PARAGRAPHS = 100
MAX_SENTENCES = 200


def _as_list(value: Any) -> Any:
    return split_phrases(value) if isinstance(value, str) else value


def _as_keywords(value: Any) -> list[str]:
    try:
        return cell_phrases(value, "keywords")
    except BadRow as bad:
        raise ValueError(str(bad).rstrip(".")) from None


Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^[^\p{Cc}\p{Zl}\p{Zp}]*$")]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    fields: Annotated[tuple[Line, ...], BeforeValidator(_as_list)] = ()
    keywords: Annotated[tuple[str, ...], BeforeValidator(_as_keywords)] = ()
    sentence_length: int | None = Field(None, ge=3, le=60)
    attributes: Attributes = Field({})


class Paragraph(Part):
    heading: Line | None = Field(None, max_length=200)
    sentences: tuple[Part, ...] = Field((), max_length=MAX_SENTENCES)

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if bool(self.sentences) == bool(self.fields or self.keywords):
            raise ValueError("give each paragraph either its `fields` and `keywords`, or its `sentences`")
        return self


def parts(plan: Sequence[Paragraph]) -> Iterator[Part]:
    for paragraph in plan:
        yield from paragraph.sentences or (paragraph,)


def checked(plan: tuple[Paragraph, ...]) -> tuple[Paragraph, ...]:
    if sum(1 for _ in parts(plan)) > MAX_SENTENCES:
        raise ValueError(f"it has over {MAX_SENTENCES} sentences")
    for name, count in Counter(name_key(field) for part in parts(plan) for field in part.fields).items():
        if count > 1:
            raise ValueError(f"it names the field {shown(name)} twice, but each fact is stated once")
    return plan
