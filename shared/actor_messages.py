"""What an actor tells the workers that use it."""

from keywright.shared.records import Frozen, Record


class ActorStatus(Frozen):
    name: str
    slots: int  # the size of a full batch
    active: int = 0  # documents in the batch
    load: int = 0  # those, and the ones that wait
    base: str | None = None  # of the last document that it was given
    loading: str | None = None  # the base model that is being loaded
    ready_at: float | None = None  # when it first had a model loaded, in seconds since 1970
    step_seconds: float = 0  # how long the current decoding step has taken so far
    tokens: int = 0  # written since it started


class Reply(Frozen):
    """At most one of `record`, `unavailable` and `crash` is set; none if the document was withdrawn."""

    record: Record | None = None
    unavailable: str | None = None  # why the document's model cannot be loaded
    crash: str | None = None  # why its batch was lost; may quote a document, so it is never logged
    trace: str | None = None  # where, for the log
