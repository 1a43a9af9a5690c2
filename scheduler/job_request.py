"""A request for a job, whether it came by HTTP or through the broker."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import Field, ValidationError

from keywright.scheduler.job import Submission
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.limits import check_bounded
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options

MAX_NOTE_CHARS = 16_000  # of the metadata, and of each other member that is neither rows nor options


class TooLarge(Refused):
    """Over one of the limits that the operator sets."""


class Request(Submission):
    """What requests for documents and for trainings have in common."""

    streamed: ClassVar[tuple[str, ...]] = ()  # members that are not parsed here

    encoding: str | None = Field(None, description="The text encoding of the file or S3 object. Default: UTF-8.")
    sheet: str | None = Field(None, description="The sheet to read, of a workbook that has several.")
    options: Options = Options()

    @classmethod
    def parse(cls, members: Mapping[str, Any]) -> Self:
        """A member that is null counts as left out. Raises Refused."""
        given = {name: value for name, value in members.items() if value is not None}
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if unknown := [name for name in members if name not in known]:
            raise Refused(f"A request has no {shown(unknown[0])}. It takes: {', '.join([*cls.streamed, *known])}.")
        for name in given.keys() - {"options"}:
            check_bounded(given[name], name, MAX_NOTE_CHARS)
        try:
            return cls.model_validate(given | {"options": layer_options(given.get("options", {}))})
        except ValidationError as error:
            cause = error.errors()[0]
            place = ".".join(map(str, cause["loc"][:2]))
            raise Refused(f"`{place}`: {cause['msg']}.") from None

    @property
    def submission(self) -> Submission:
        return Submission(**self.model_dump(include=set(Submission.model_fields)))


class JobRequest(Request):
    """Every member but the documents."""

    streamed = ("documents",)

    input: str | None = None
