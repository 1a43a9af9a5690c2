"""One log line for each event, on stderr. No line holds a document's text or a secret."""

import logging
import sys
import traceback

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

# These put a whole message body into the arguments of their warnings, so only their templates are logged.
QUOTING_LOGGERS = ("celery", "kombu", "amqp")


def configure_logging(level: str = "info", *, json: bool = True) -> None:
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.processors.TimeStamper(fmt="iso"),
        _trace_without_message,
    ]
    structlog.configure(
        processors=[structlog.stdlib.filter_by_level, *shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    renderer = structlog.processors.JSONRenderer() if json else structlog.dev.ConsoleRenderer(colors=False)
    handler = _StderrHandler()
    handler.addFilter(_drop_quoted_bodies)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared))
    # Libraries log requests and their bodies below this level.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("keywright").setLevel(level.upper())
    logging.captureWarnings(True)


def describe_crash(error: BaseException) -> str:
    """Where it was raised and its type. The message is left out: it may quote a document."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


class _StderrHandler(logging.Handler):
    """Looks stderr up for each line, since a progress bar replaces it to keep lines above the bar."""

    def emit(self, record: logging.LogRecord) -> None:
        sys.stderr.write(self.format(record) + "\n")


def _trace_without_message(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
    if info := event.pop("exc_info", None):
        error = info[1] if isinstance(info, tuple) else info if isinstance(info, BaseException) else sys.exception()
        if error:
            event["exception"] = describe_crash(error)
    return event


def _drop_quoted_bodies(record: logging.LogRecord) -> bool:
    if record.name.startswith(QUOTING_LOGGERS):
        record.msg, record.args = str(record.msg).strip().partition("\n")[0], None
    return True
