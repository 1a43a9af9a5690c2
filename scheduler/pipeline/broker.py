"""The Celery app: one configuration for the in-memory broker, Redis and RabbitMQ."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from celery import Celery
from kombu.exceptions import OperationalError

from keywright.scheduler.ledger.leases import Hint
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.settings import MEMORY_BROKER, Settings

WRITE_TASK = "keywright.write_document"
SUBMIT_TASK = "keywright.submit_job"
DOCUMENT_QUEUE = "keywright.documents"

# Without timeouts, a publish to a broker that has vanished never returns.
_REDIS = {
    "socket_timeout": 10,
    "socket_connect_timeout": 5,
    "socket_keepalive": True,
    # A submission that a killed worker held comes back after this, not an hour; under keys that no other app shares.
    "visibility_timeout": 120,
    **{f"{key}_key": f"keywright.{key}" for key in ("unacked", "unacked_index", "unacked_mutex")},
}
_RABBITMQ = {"confirm_publish": True, "read_timeout": 10, "write_timeout": 10}
_TRANSPORTS = {
    "memory": {"polling_interval": 0.02},
    "redis": _REDIS,
    "rediss": _REDIS,
    "amqp": _RABBITMQ,
    "amqps": _RABBITMQ,
}


def make_app(settings: Settings) -> Celery:
    transport = _TRANSPORTS.get(urlsplit(settings.broker_url).scheme)
    if transport is None:
        raise Refused("KEYWRIGHT_BROKER_URL must start with redis://, rediss://, amqp:// or amqps://.")
    url = "memory://localhost" if settings.broker_url == MEMORY_BROKER else settings.broker_url  # or kombu warns
    app = Celery("keywright", set_as_current=False, fixups=[])
    app.conf.update(
        # Unlike broker_url, these two do not yield to another application's CELERY_BROKER_URL.
        broker_read_url=url,
        broker_write_url=url,
        broker_transport_options=transport,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_channel_error_retry=True,
        accept_content=["json"],
        task_default_queue=settings.submit_queue,
        task_acks_late=True,
        task_ignore_result=True,
        worker_prefetch_multiplier=1,
        worker_enable_prefetch_count_reduction=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_remote_control=False,
        worker_disable_rate_limits=True,
    )
    return app


def publish(app: Celery, hints: Sequence[Hint]) -> None:
    """One task for each document. Transient, since the ledger sends again what a broker forgets."""
    try:
        with app.producer_or_acquire() as producer:
            for hint in hints:
                app.send_task(WRITE_TASK, hint, producer=producer, queue=DOCUMENT_QUEUE, delivery_mode=1, argsrepr="")
    except OperationalError as error:
        raise Unavailable(f"The broker cannot be used: {error}") from error
