"""The Ray Jobs API of the cluster that this process has joined."""

import os
import shlex
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import ray
from ray.job_submission import JobSubmissionClient

from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.training_job import Attempt

_DRIVER = "keywright.workers.jobs"


class RayJobs:
    @property
    def address(self) -> str:
        return ray.get_runtime_context().gcs_address

    def nodes(self) -> Mapping[str, Mapping[str, float]]:
        return {node["NodeID"]: node["Resources"] for node in ray.nodes() if node["Alive"]}

    def submit(self, attempt: Attempt) -> None:
        # This process's Python if the head has one in the same place, and otherwise the one on the head's PATH.
        python = Path(sys.executable)
        command = shlex.join([python.name, "-P", "-m", _DRIVER, attempt.model_dump_json(exclude_unset=True)])
        with _reached():
            entrypoint = f'PATH={shlex.quote(str(python.parent))}:"$PATH" exec {command}'
            self._client.submit_job(entrypoint=entrypoint, submission_id=attempt.id)

    def ending(self, attempt: str) -> str | None:
        """How the Ray job ended, or None while it runs."""
        with _reached():
            try:
                job = self._client.get_job_info(attempt)
            except RuntimeError as error:
                if "status code 404" not in str(error):
                    raise
                return "The cluster that ran it is gone."
        return f"{job.status}: {(job.message or '')[-2000:]}" if job.status.is_terminal() else None

    def stop(self, attempt: str) -> bool:
        """Returns whether it had already ended."""
        if self.ending(attempt):
            return True
        with _reached():
            self._client.stop_job(attempt)
        return False

    @cached_property
    def _client(self) -> JobSubmissionClient:
        os.environ.pop("RAY_ADDRESS", None)  # which would beat the address that is given here
        _bypass_proxy(urlsplit(f"//{self.address}").hostname or "")
        try:
            return JobSubmissionClient(self.address)
        except ValueError:
            raise Refused("Trainings need Ray's Jobs API. Start the Ray head with its dashboard.") from None


def _bypass_proxy(host: str) -> None:
    """Or the cluster's token would go to whatever HTTP proxy this machine uses."""
    listed = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    if host not in listed.split(",") and listed != "*":
        os.environ["no_proxy"] = f"{listed},{host}".lstrip(",")


@contextmanager
def _reached() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:
        raise Unavailable(f"Ray's Jobs API cannot be used: {str(error)[:300]}") from error
