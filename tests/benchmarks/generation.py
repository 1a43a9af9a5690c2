"""Speed and success of real generation, through the command."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean


def tables(files: list[Path], model: str = "default", keep: Path | None = None, spec: Path | None = None):
    """`keywright run` on each file. --keep saves the outputs in a folder, for reading."""
    print("| Table | Rows | Succeeded | Documents/s | Words |\n|---|---|---|---|---|")
    for file in files:
        records, seconds = run_command(file, {"model": model} | ({"spec": spec} if spec else {}), keep)
        texts = [record["text"] for record in records if record["status"] == "succeeded"]
        words = mean(len(text.split()) for text in texts or [""])
        print(
            f"| {file.stem} | {len(records)} | {len(texts)} | {len(records) / seconds:.2f} | {words:.0f} |", flush=True
        )


def run_command(table, options, keep=None):
    """The records, and the seconds from the model being loaded to the last record being durable."""
    with tempfile.TemporaryDirectory() as home:
        output = (keep or Path(home)) / f"{table.stem}.out.jsonl"
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "keywright.scheduler.cli", "run", table, "-o", output, *flags]
        done = subprocess.run(command, env=os.environ | {"KEYWRIGHT_HOME": home}, capture_output=True, text=True)
        seconds = re.search(r"Wrote [\d,]+ in ([\d.]+) s", done.stderr)
        if not seconds:
            raise SystemExit(done.stderr)
        return read_rows(output), float(seconds[1])


def timed(function, *arguments, **options):
    started = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - started


def read_rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]
