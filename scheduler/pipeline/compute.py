"""The scheduler's one door to `keywright.workers`. Each import waits until it is needed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from keywright.shared.settings import from_environment

if TYPE_CHECKING:
    from keywright.workers.settings import EngineSettings


def engine_settings() -> "EngineSettings":
    from keywright.workers.settings import EngineSettings

    return from_environment(EngineSettings)


def fetch_base(base: str) -> Path:
    from keywright.workers.engine.loading import fetch_base

    return fetch_base(base, engine_settings())


def actor_class() -> type:
    from keywright.workers.actor import DocumentActor

    return DocumentActor


def evaluator() -> Callable[..., Any]:
    from keywright.workers.evaluation.report import evaluate

    return evaluate
