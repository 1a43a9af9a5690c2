"""What an actor tells the workers that use it."""

from keywright.shared.records import Frozen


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


class BatchCrashed(Exception):
    """The batch that held this document was lost, by its fault or a neighbour's."""


class ModelUnavailable(Exception):
    """The document's model cannot be loaded. The message says why."""
