from typing import Annotated

import typer

from keywright.shared.errors import Refused

MAX_ACTORS = 10_000


def pool(size: Annotated[str | None, typer.Argument(help="A number of actors, or `auto`.")] = None) -> None:
    """Show the service's actors, or change their number while jobs run. Needs the ledger, not the API."""
    from keywright.scheduler.ledger import workers
    from keywright.scheduler.ledger.database import open_ledger
    from keywright.shared.settings import load_settings

    if size not in (None, "auto") and not (size and size.isdecimal() and int(size) <= MAX_ACTORS):
        raise Refused(f"The size is a number from 0 to {MAX_ACTORS:,}, or `auto`.")
    with open_ledger(load_settings()).begin() as db:
        if size:
            workers.resize_pool(db, None if size == "auto" else int(size))
        wanted, capacity = workers.pool_size(db), workers.capacity(db)
    typer.echo(f"Size: {'auto' if wanted is None else wanted}. Workers: {capacity.workers}.")
    for actor in capacity.actors:
        waiting = actor.load - actor.active
        typer.echo(f"{actor.name}  batch {actor.active}/{actor.slots}  waiting {waiting}  {actor.base or 'no model'}")
