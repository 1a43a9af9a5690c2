"""What passes between a training job and the loop that trains."""

from typing import Literal

from keywright.shared.records import Document, Frozen

Stage = Literal["prompt model", "transformation", "fine-tuning", "discriminator"]


class Sample(Frozen):
    """Plain text, a row with the texts that were written from it, or a text with its label."""

    texts: tuple[str, ...]
    document: Document | None = None
    label: str | None = None


class DataReport(Frozen):
    """Counts of sentences, or of a discriminator's texts."""

    trained: int = 0
    held_out: int = 0
    dropped: dict[str, int] = {}  # noqa: RUF012  # by reason


class Validation(Frozen):
    stage: Stage
    step: int
    seconds: float  # of training so far
    loss: float  # per token of the held-out sentences, steered by their prompts
    coverage: float | None = None  # the share of their facts and keywords that a prompt model writes unconstrained
    accuracy: float | None = None  # a discriminator's, on whole texts

    @property
    def shares(self) -> dict[str, float]:
        """Whichever of the two it has, by name."""
        both = {"coverage": self.coverage, "accuracy": self.accuracy}
        return {name: share for name, share in both.items() if share is not None}


class Progress(Frozen):
    stage: Stage
    step: int  # within the stage
    share_done: float  # of the whole training
    loss: float | None = None  # of the latest steps
    eta_seconds: int | None = None
    validations: tuple[Validation, ...] = ()
    data: DataReport = DataReport()
