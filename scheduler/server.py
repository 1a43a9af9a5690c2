"""The roles of `keywright serve`, in one process."""

import os
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

import structlog
from celery import Celery
from filelock import FileLock, Timeout

from keywright.scheduler import supervisor
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import leases
from keywright.scheduler.pipeline.broker import SUBMIT_TASK, make_app
from keywright.scheduler.pipeline.cluster import joined_cluster, private_cluster
from keywright.scheduler.pipeline.scheduling import start_scheduling
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable, patiently
from keywright.shared.settings import MEMORY_BROKER, Settings

if TYPE_CHECKING:
    from keywright.scheduler.pipeline.worker import Worker

log = structlog.get_logger(__name__)


def run_roles(settings: Settings, roles: set[str], host: str, port: int) -> None:
    supervisor.end_with_supervisor()
    try:
        _serve(settings, roles, host, port)
    except Refused:
        raise
    except Exception as error:
        log.exception("cannot serve", cause=str(error) if isinstance(error, Unavailable) else None)
        os._exit(1)
    os._exit(0)  # without waiting for a submission that is still being read: the broker delivers it again


def _serve(settings: Settings, roles: set[str], host: str, port: int) -> None:
    app = make_app(settings)
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port)) if "api" in roles else None
        service = patiently(partial(Jobs, settings))
        if "worker" in roles and settings.broker_url == MEMORY_BROKER and not settings.database_url:
            stack.enter_context(_sole_user(service))
        if "worker" in roles and not settings.ray_address:  # forks, so before other threads start
            stack.enter_context(private_cluster(jobs_api=settings.trainings > 0))
        if listener:
            stack.enter_context(_api(service, listener))
        if "scheduler" in roles:
            from keywright.scheduler.webhooks import deliver_webhooks

            loops = start_scheduling(service, app)
            loops.start("webhooks", partial(deliver_webhooks, service), idle_pause=0.5)
            stack.callback(loops.stop)
        if "worker" in roles and settings.ray_address:
            stack.enter_context(joined_cluster(settings.ray_address))
        worker = _start_worker(service, app) if "worker" in roles else None
        if worker and settings.trainings:
            stack.enter_context(_tending_trainings(service))

        signals: list[int] = []  # not an Event: a handler that takes a lock can deadlock the thread it interrupts
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda received, _frame: signals.append(received))
        log.info("serving", roles=sorted(roles), host=listener and host, port=listener and listener.getsockname()[1])
        while not signals:
            time.sleep(0.2)
            if worker and (fault := worker.fault()):
                log.error("worker restarting", cause=fault)
                worker.stop()
                os._exit(1)  # an orderly end would wait for the cluster
        log.info("stopping")
        if worker:
            worker.stop(0 if signal.SIGINT in signals else settings.drain_seconds)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise Refused(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port.") from None
    # Inherited by each connection. Without it, every small reply waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _sole_user(service: Jobs) -> Iterator[None]:
    """The in-memory broker starts empty, so whatever was in flight is sent again at once."""
    home = service.settings.home
    try:
        lock = FileLock(home / "serve.lock").acquire(timeout=3)
    except Timeout:
        raise Refused(f"Another `keywright serve` uses {home}. Stop it, or set KEYWRIGHT_HOME.") from None
    with lock:
        with service.ledger.begin() as db:
            leases.expire_all(db)
        yield


@contextmanager
def _api(service: Jobs, listener: socket.socket) -> Iterator[None]:
    import uvicorn

    from keywright.scheduler.web.app import create_app

    app = create_app(service)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=3))
    thread = threading.Thread(target=server.run, args=([listener],), name="api", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(5)


@contextmanager
def _tending_trainings(service: Jobs) -> Iterator[None]:
    from keywright.scheduler.training.ray_jobs import RayJobs
    from keywright.scheduler.training.tender import Tender

    tender = Tender(service, RayJobs(), beside_actors=True)
    tender.start()
    yield
    tender.stop(leave_running=bool(service.settings.ray_address))


def _start_worker(service: Jobs, app: Celery) -> "Worker":
    from keywright.scheduler.intake import submit_message
    from keywright.scheduler.pipeline.worker import Worker

    @app.task(name=SUBMIT_TASK, shared=False)
    def submit_job(*args: Any, **kwargs: Any) -> None:
        # Never given up on: an unacknowledged message outlives this process, and an acknowledged one does not.
        patiently(partial(submit_message, service, *args, **kwargs))

    worker = Worker(service, app, shared_pool=True)
    patiently(worker.start)
    return worker
