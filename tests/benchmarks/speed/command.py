"""The `speed` command."""

import os
import signal
import time
import traceback
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tests.benchmarks.speed import parts
from tests.benchmarks.speed.bench import USUAL_ROWS, Bench
from tests.benchmarks.speed.peers import ctranslate, hugging_face, llama_cpp
from tests.benchmarks.speed.sides import CORES
from tests.rig.processes import clean_environment

USUAL_PARTS = ["commongen", "reports", "delivery", "keywords", "footprint", "training", "floor"]
PEERS = {"ctranslate2": ctranslate.PEER, "llama.cpp": llama_cpp.PEER, "transformers": hugging_face.PEER}
Part = StrEnum("Part", [*USUAL_PARTS, "precision", "tuning"])
PeerName = StrEnum("PeerName", list(PEERS))
TUNING_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "MALLOC_", "CT2_", "KEYWRIGHT_")


def speed(
    data: Annotated[Path, typer.Argument(help="Holds keywords/commongen.dev.jsonl and commongen.train.jsonl.")],
    model: Annotated[list[str] | None, typer.Option(help="Repeat for several. Default: small and default.")] = None,
    part: Annotated[list[Part] | None, typer.Option(help="Default: all but precision and tuning.")] = None,
    peer: Annotated[list[PeerName] | None, typer.Option(help="Default: all but transformers.")] = None,
    rows: Annotated[
        int | None, typer.Option(min=CORES, help=f"Of CommonGen; reports get a sixth. Default: {USUAL_ROWS}.")
    ] = None,
):
    """Keywright's speed, beside other engines on the same base model. Prints Markdown."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are ended too
    for name in [name for name in os.environ if name.startswith(TUNING_VARIABLES)]:
        del os.environ[name]
    peers = _installed([PEERS[name] for name in peer or ["ctranslate2", "llama.cpp"]])
    benches = [Bench(data, name, rows, peers) for name in model or ["small", "default"]]
    environment = clean_environment()  # it is offline, so only now that the models are on disk
    os.environ.clear()
    os.environ.update(environment)
    failures = 0
    for bench in benches:
        sizes = f"{len(bench.commongen.rows)} rows of CommonGen, {len(bench.reports.rows)} reports"
        print(f"## `{bench.model}`\n\n{sizes}, {CORES} cores.\n", flush=True)
        failures += sum(not _show(getattr(parts, name), bench) for name in part or USUAL_PARTS)
    raise typer.Exit(1 if failures else 0)


def _installed(peers):
    for peer in peers:
        if not peer.is_installed():
            print(f"{peer.name} is not installed, so it is left out. See docs/benchmarks.md.\n")
    return [peer for peer in peers if peer.is_installed()]


def _show(part, bench):
    """Returns whether the part came to its end. One that fails leaves the others to run."""
    print(f"### {part.__name__.capitalize()}\n\n{part.__doc__}\n")
    started, table = time.monotonic(), part(bench)
    heads = next(table)
    print(f"{_line(heads)}\n{'|---' * len(heads)}|", flush=True)
    try:
        for row in table:
            print(_line(row), flush=True)
    except (Exception, SystemExit):
        print(f"\nThis part failed:\n\n```\n{traceback.format_exc()}```\n", flush=True)
        return False
    print(f"\nMeasured in {time.monotonic() - started:.0f} s.\n", flush=True)
    return True


def _line(cells):
    return f"| {' | '.join(map(_cell, cells))} |"


def _cell(value):
    return f"{value:.{2 if value < 10 else 1}f}" if isinstance(value, float) else str(value)
