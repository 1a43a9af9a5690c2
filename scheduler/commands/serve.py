from enum import StrEnum
from typing import Annotated

import typer

from keywright.shared.errors import Refused


class Role(StrEnum):
    api = "api"
    scheduler = "scheduler"
    worker = "worker"


def serve(
    host: Annotated[str, typer.Option(help="The address that the API listens on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    role: Annotated[list[Role] | None, typer.Option(help="May be repeated. Default: all three.")] = None,
) -> None:
    """Run the service, or some of its roles. SIGTERM lets the documents in progress finish."""
    from keywright.scheduler import supervisor
    from keywright.shared.logging import configure_logging
    from keywright.shared.settings import MEMORY_BROKER, load_settings

    settings = load_settings()
    configure_logging(settings.log_level)
    roles = set(role or Role)
    if settings.broker_url == MEMORY_BROKER and len(roles & {Role.scheduler, Role.worker}) == 1:
        raise Refused("A scheduler and a worker in separate processes need a broker. Set KEYWRIGHT_BROKER_URL.")
    # Ray ends a process whose cluster has gone, so another process must be there to start it again.
    if Role.worker in roles and not supervisor.is_supervised():
        raise typer.Exit(supervisor.supervise())

    from keywright.scheduler.server import run_roles

    run_roles(settings, set(roles), host, port)
