"""What passes between a worker and an actor. One call carries every document that is ready to go either way."""

from keywright.shared.records import Document, Frozen, Record


class Order(Frozen):
    key: str
    base: str
    crashes: int
    stored: bool = False  # whether its prompt model comes from storage, and not from the node's own files
    stored_attributes: tuple[str, ...] = ()  # those of its discriminators that do
    document: Document | None = None  # left out to ask for a place in the batch first


class Request(Frozen):
    caller: str
    orders: tuple[Order, ...] = ()
    withdrawn: tuple[str, ...] = ()
    wait_seconds: float = 0  # for something to answer with
    keep_seconds: float = 0  # an idle actor ends if no request comes for this long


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
    """One of `record`, `unavailable`, `outage` and `crash` is set."""

    record: Record | None = None
    unavailable: str | None = None  # why the document's model cannot be loaded
    steered: bool = False  # with `unavailable`: the cause may be a discriminator, which other rows need not share
    outage: str | None = None  # why it cannot be fetched just now
    crash: str | None = None  # why its batch was lost; may quote a document, so it is never logged
    trace: str | None = None  # where, for the log


class Response(Frozen):
    known: bool  # if not, the actor holds no order of this caller's from before this request
    placed: tuple[str, ...]  # orders that asked for a place and now have it
    replies: dict[str, Reply]
    status: ActorStatus
