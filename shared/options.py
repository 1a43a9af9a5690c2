"""The options of a job or a row."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from keywright.shared.attributes import Attributes
from keywright.shared.plan import MAX_PARAGRAPHS, MAX_SENTENCES, Paragraph, checked

MAX_BEAMS = 16


class Options(BaseModel):
    """Only the options that were set are passed on, so dump with `exclude_unset=True` to layer them."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    model: str = Field("default", description="A prompt model, NAME or NAME@VERSION.")
    match: Literal["exact", "inflected"] = Field("exact", description="Whether 'caught' meets the keyword 'catch'.")
    keywords: tuple[str, ...] = Field((), description="Keywords for every row, added to the row's own.")
    avoid: tuple[str, ...] = Field((), description="Words that no row may use, added to the row's own.")
    fields: tuple[str, ...] | dict[str, str] = Field((), description="The columns that are facts.")
    exclude: tuple[str, ...] = Field((), description="Columns that are not facts.")
    columns: dict[str, str] = Field({}, description="The header that plays each reserved part.")
    subject: str | None = Field(None, description="The fact that names the thing described.")
    paraphrase: tuple[str, ...] = Field((), description="Fields whose values may be reworded.")
    plan: Annotated[tuple[Paragraph, ...], AfterValidator(checked)] = Field(
        (), max_length=MAX_PARAGRAPHS, description="Paragraphs, with their headings, fields, keywords or sentences."
    )
    sentences: int | None = Field(None, ge=1, le=MAX_SENTENCES, description="Sentences in each document.")
    sentence_length: int | None = Field(None, ge=3, le=60, description="Words wanted in each sentence.")
    max_tokens: int | None = Field(None, ge=1, le=20_000, description="A hard cap on each document's tokens.")
    attributes: Attributes = Field({}, description="Discriminators by name, such as {topic: [orbit], formal: true}.")
    beams: int = Field(4, ge=1, le=MAX_BEAMS, description="Width of the search; 1 is greedy.")
    temperature: float = Field(0.0, ge=0, le=2, description="Above 0, wording is sampled.")
    top_p: float = Field(1.0, gt=0, le=1, description="The share of probability that sampling draws from.")
    seed: int = Field(0, ge=0, lt=2**63, description="With the row's id, the source of all randomness.")

    @model_validator(mode="after")
    def _counts_sentences_once(self) -> Self:
        if self.plan and self.sentences:
            raise ValueError("a `plan` sets the sentences itself, so leave out `sentences`")
        return self
