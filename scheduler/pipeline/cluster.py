"""Joining a Ray cluster, or starting a private one that stays on this machine."""

import os
import secrets
import signal
import site
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest.mock import patch

from keywright.scheduler.pipeline.janitor import cleared_up
from keywright.shared.outage import Unavailable

OBJECT_STORE_BYTES = 100 * 2**20  # documents are small and travel inline; the default is 30% of memory

_VARIABLES = {
    "RAY_worker_niceness": "0",  # or other programs starve the actors of CPU
    "RAY_memory_monitor_refresh_ms": "0",  # or an actor is killed when other programs fill the memory
    "RAY_prestart_worker_first_driver": "0",  # or an idle process waits for each core
    "RAY_enable_metrics_collection": "0",  # nothing reads them
    # oneDNN would keep the code for a thousand matrix shapes in each actor.
    "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "128",
    "LRU_CACHE_CAPACITY": "128",
}


@contextmanager
def joined_cluster(address: str) -> Iterator[None]:
    with _initialised(address=address):
        yield


@contextmanager
def private_cluster(*, jobs_api: bool = False, **resources: Any) -> Iterator[None]:
    """Call from the main thread before Ray is imported: Ray's processes die with the thread that started them.

    The Jobs API brings a part of Ray's dashboard, which takes some 150 MB.
    """
    if "ray" in sys.modules:
        raise RuntimeError("Ray was imported too early to be kept on the loopback interface.")
    os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0", RAY_AUTH_MODE="token")
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    os.environ.update(_VARIABLES | os.environ)
    if version("torch").endswith("+cpu"):  # or an actor would be given a GPU that it cannot use, and one core
        resources["num_gpus"] = 0
    # Not under KEYWRIGHT_HOME: the path of a socket holds 103 characters, and Ray's own part takes 75.
    short = tempfile.gettempdir() if len(tempfile.gettempdir()) <= 24 else "/tmp"
    folder = tempfile.mkdtemp(prefix="kw", dir=short)
    with cleared_up(folder) as all_started:
        options = {"include_dashboard": jobs_api, "object_store_memory": OBJECT_STORE_BYTES, "_temp_dir": folder}
        # A head node asks the cloud providers' metadata addresses where it runs, unless this file is in its home.
        Path(folder, "ray_bootstrap_config.yaml").write_text("{}\n")
        own_home = Path.home()
        _move_home(folder)
        with _pared_down(jobs_api), _initialised(address="local", dashboard_port=0, **options, **resources):
            os.environ["HOME"] = str(own_home)
            all_started()
            yield


@contextmanager
def _pared_down(jobs_api: bool) -> Iterator[None]:
    """Leaves out the processes that one machine does not need. `ray.init` has no arguments for this."""
    from ray._private import parameter, services, utils

    # On its fixed port, the agent of a second cluster on this machine could run no job.
    lean: dict[str, Any] = {"dashboard_agent_listen_port": 0, "no_monitor": True, "include_log_monitor": False}
    with ExitStack() as patches:
        patches.enter_context(patch.object(parameter, "RayParams", partial(parameter.RayParams, **lean)))
        if jobs_api:
            start = partial(_start_for_jobs_alone, services.start_ray_process)
            patches.enter_context(patch.object(services, "start_ray_process", start))
        else:  # even without the dashboard, Ray would start its server and the whole of its agent
            patches.enter_context(patch.object(services, "start_api_server", return_value=(None, None)))
            patches.enter_context(patch.object(utils, "get_dashboard_dependency_error", return_value=ImportError()))
        yield


def _start_for_jobs_alone(start: Callable[..., Any], command: list[str], kind: str, *rest: Any, **named: Any) -> Any:
    """Each module of the dashboard is a process. The one for jobs finds its node through the one for nodes."""
    only = ["--modules-to-load=JobHead,NodeHead"] if kind == "dashboard" else []
    return start([*command, *only], kind, *rest, **named)


def _move_home(folder: str) -> None:
    """Whatever the actors look for in the user's home stays where it is."""
    home = Path.home()
    os.environ.setdefault("XDG_CACHE_HOME", str(home / ".cache"))
    os.environ.setdefault("AWS_CONFIG_FILE", str(home / ".aws/config"))
    os.environ.setdefault("AWS_SHARED_CREDENTIALS_FILE", str(home / ".aws/credentials"))
    os.environ.setdefault("PYTHONUSERBASE", site.getuserbase())
    os.environ["HF_HOME"] = str(
        Path(os.environ.get("HF_HOME") or f"{os.environ['XDG_CACHE_HOME']}/huggingface").expanduser()
    )
    os.environ["HOME"] = folder


@contextmanager
def _initialised(**options: Any) -> Iterator[None]:
    # Or a thread that calls an actor after the shutdown would start a new cluster, with Ray's own defaults.
    os.environ["RAY_ENABLE_AUTO_CONNECT"] = "0"
    import ray

    on_terminate = signal.getsignal(signal.SIGTERM)
    try:
        try:
            ray.init(log_to_driver=False, configure_logging=False, **options)
        except ConnectionError as error:
            raise Unavailable(f"The Ray cluster cannot be used: {error}") from error
        signal.signal(signal.SIGTERM, on_terminate)  # Ray puts its own in place
        yield
    finally:
        ray.shutdown()
