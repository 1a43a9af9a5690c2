"""llama.cpp's server in Q8_0, which batches continuously and keeps the prompt's prefix in each slot.

LLAMA_CPP_DIR names its source, built in `build/` for this processor. A packaged build may lack even AVX2.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from math import ceil
from pathlib import Path

import httpx

from tests.benchmarks.speed.peers.peer import Peer, atomically
from tests.benchmarks.speed.sides import CACHE, CORES
from tests.rig.deployment import short_folder
from tests.rig.processes import Process, free_port

SOURCE = Path(os.environ.get("LLAMA_CPP_DIR") or CACHE / "llama.cpp")
PROGRAM = SOURCE / "build/bin/llama-server"


def generate(base, prompts, beams, slots, replicas, rows_at_once, flash_attention):
    whole = [prompts.prefix + rest for rest in prompts.rests]
    slots = min(slots, ceil(len(whole) / replicas))
    flags = ["--model", converted(base), "--threads", CORES // replicas, "--parallel", slots]
    flags += ["--ctx-size", slots * (max(map(len, whole)) + prompts.room + 1), "--cache-ram", 0]
    flags += ["--ubatch-size", rows_at_once, "--flash-attn", flash_attention]
    with ExitStack() as stack, ThreadPoolExecutor(replicas) as pool:
        clients = [stack.enter_context(_server(flags)) for _ in range(replicas)]
        list(pool.map(partial(_cache_prefix, prompts.prefix, slots), clients))
        started = time.perf_counter()
        shares = [whole[first::replicas] for first in range(replicas)]
        written = list(pool.map(partial(_complete, prompts), clients, shares))
        seconds = time.perf_counter() - started
    return [written[index % replicas][index // replicas] for index in range(len(whole))], seconds


def converted(base):
    file = CACHE / f"{base.name}-q8_0.gguf"
    if not file.exists():
        with atomically(file) as draft:
            command = [sys.executable, SOURCE / "convert_hf_to_gguf.py", base, "--outtype", "q8_0", "--outfile", draft]
            subprocess.run(command, check=True, capture_output=True)
    return file


@contextmanager
def _server(flags):
    port = free_port()
    command = [PROGRAM, "--host", "127.0.0.1", "--port", port, "--offline", "--no-webui", *flags]
    url = f"http://127.0.0.1:{port}"
    with short_folder() as folder, httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
        process = Process([*command, "--slot-save-path", folder], folder / "server.log", dict(os.environ)).start()
        try:
            process.wait_until(partial(_is_ready, client), PROGRAM.name)
            yield client
        finally:
            process.kill_all()


def _is_ready(client):
    with suppress(httpx.TransportError):
        return client.get("/health").is_success
    return False


def _cache_prefix(prefix, slots, client):
    client.post("/completion", json={"prompt": prefix, "n_predict": 1, "id_slot": 0}).raise_for_status()
    for slot in range(slots):
        action = {"action": "restore" if slot else "save"}
        client.post(f"/slots/{slot}", params=action, json={"filename": "prefix"}).raise_for_status()


def _complete(prompts, client, share):
    request = {"prompt": share, "n_predict": prompts.room, "return_tokens": True, "response_fields": ["tokens"]}
    request |= {"temperature": 0, "samplers": ["top_k"], "top_k": 1, "stop": ["\n"] if prompts.one_line else []}
    replies = client.post("/completion", json=request).raise_for_status().json()
    return [reply["tokens"] for reply in (replies if len(share) > 1 else [replies])]


def usual(beams):
    return {"slots": 16, "replicas": CORES, "rows_at_once": 512, "flash_attention": "on"}


CHOICES = {
    "rows_at_once": (64, 512),
    "flash_attention": ("off", "on"),
    "replicas": (1, CORES),
    "slots": (8, 16, 32, 48),
}
PEER = Peer("llama.cpp Q8_0", generate, usual, CHOICES, PROGRAM.exists, has_beams=False)
