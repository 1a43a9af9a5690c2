"""The parts of the benchmark. Each yields the heads of its table, and then the rows as they are measured."""

import json
from statistics import mean

from keywright.workers.evaluation.bleu import bleu
from tests.benchmarks.generation import read_rows, run_command, timed
from tests.benchmarks.speed import eager_training, workloads
from tests.benchmarks.speed.bench import BEAMS, valid_share, words
from tests.benchmarks.speed.matrix_rate import int8_rate
from tests.benchmarks.speed.peers.peer import KEEP_FREED_MEMORY
from tests.benchmarks.speed.peers.tuning import described
from tests.benchmarks.speed.service import through_queue
from tests.benchmarks.speed.sides import Run, apart
from tests.benchmarks.speed.training import train
from tests.rig.deployment import short_folder

TRAINING_ROWS, TRAINING_STEPS = 400, 2


def commongen(bench):
    """CommonGen dev, one sentence a row. Keywright is the whole service, from upload to download."""
    yield "Beams", "Engine", "Documents/s", "Valid documents/s", "Valid", "Words", "BLEU", "Against the fastest peer"
    workload = bench.commongen
    for beams, name, run, ratio in _race(bench, workload, lambda run: run.rate):
        valid, score = valid_share(workload, run), bleu(run.texts, workload.references)
        yield beams, name, run.rate, run.rate * valid, f"{valid:.0%}", words(run), score, ratio


def reports(bench):
    """Rows of the case tables, with prompts in the time. Keywright is the whole service, from upload to download."""
    yield "Beams", "Engine", "Tokens/s", "Documents/s", "Valid", "Words", "Against the fastest peer"
    for beams, name, run, ratio in _race(bench, bench.reports, lambda run: bench.tokens(run) / run.seconds):
        valid = valid_share(bench.reports, run)
        yield beams, name, bench.tokens(run) / run.seconds, run.rate, f"{valid:.0%}", words(run), ratio


def delivery(bench):
    """Greedy CommonGen, whose documents are the shortest, by each way in."""
    yield "Through", "Documents/s", "Share of `Generator`"
    workload, options, alone = bench.commongen, bench.options(bench.commongen, 1), bench.greedy_generator.run
    for name, measure in (
        ("`Generator`", lambda: alone),
        ("HTTP", lambda: bench.served(workload).runs[1]),
        ("`keywright run`", lambda: _run(workload.rows, options)),
        ("The queue, on Redis", lambda: through_queue(workload, bench.model, options)),
    ):
        run = measure()
        yield name, run.rate, f"{run.rate / alone.rate:.0%}"


def keywords(bench):
    """`Generator` with default options, on as many documents of one keyword as of twenty."""
    yield "Keywords", "Succeeded", "Words", "Milliseconds a token", "Against one keyword"
    counts, documents = (1, 20), max(1, bench.rows // 8)
    results = bench.generated(*((workloads.keyword_rows(bench.data, documents, count), {}) for count in counts))
    costs = [1000 * run.seconds / bench.tokens(run) for run, _ in results]
    for count, (run, _), cost in zip(counts, results, costs, strict=True):
        yield count, f"{sum(map(bool, run.texts))} of {documents}", words(run), cost, f"{cost / costs[0]:.2f}x"


def footprint(bench):
    """Whole commands, start-up included, and the embedded service's processes while they write the reports."""
    yield "Measure", "Result"
    for workload in (workloads.commongen(bench.data, 10, bench.tokenizer), workloads.reports(10, bench.tokenizer)):
        run, seconds = timed(_run, workload.rows, workload.options | {"model": bench.model})
        yield f"`run` on 10 rows of {workload.name}", f"{seconds:.1f} s, of which {run.seconds:.1f} s of writing"
    _, memory, command_seconds = bench.served(bench.reports)
    for command, seconds in command_seconds.items():
        yield f"`{command}`, median of 3", f"{seconds:.2f} s"
    third = max(1, len(memory) // 3)
    for name, samples in (("first third", memory[:third]), ("last third", memory[-third:]), ("whole", memory)):
        yield f"Peak memory (PSS), {name}", f"{max(samples) / 1e9:.2f} GB"


def training(bench):
    """A new adapter on CommonGen's training set. The eager loop gets the examples of Keywright's first timed step."""
    yield "Loop", "Examples", "Examples a step", "Examples/s", "Keywright against it"
    rows = workloads.sample(read_rows(bench.data / "keywords/commongen.train.jsonl"), TRAINING_ROWS)
    ours = apart(train, str(bench.base), rows, TRAINING_STEPS)

    def line(name, steps):
        sizes = list(map(len, steps.batches))
        return name, sum(sizes), round(mean(sizes)), steps.rate, f"{ours.rate / steps.rate:.2f}x"

    yield line("Keywright", ours)
    for dtype in ("float32", "bfloat16"):
        eager = apart(eager_training.train, bench.base, ours.batches[:1], dtype, variables=KEEP_FREED_MEMORY)
        yield line(f"Eager, {dtype}", eager)


def floor(bench):
    """The time of the linear layers alone at the machine's best int8 rate, against that of the whole service."""
    yield "Rows", "Beams", "Rows a token", "Heads a token", "GOP a token", "GOP/s", "Floor, tokens/s", "Reached"
    cases = [(workload, beams) for workload in (bench.commongen, bench.reports) for beams in BEAMS]
    # The work for a token hardly depends on the batch, so a part of the rows gives it.
    jobs = [(own.rows[: max(1, len(own.rows) // 4)], bench.options(own, beams)) for own, beams in cases[1:]]
    rate = apart(int8_rate)
    for (workload, beams), (run, work) in zip(cases, [bench.greedy_generator, *bench.generated(*jobs)], strict=True):
        rows, heads, operations = (work[name] / bench.tokens(run) for name in ("rows", "heads", "operations"))
        served, most = bench.served(workload).runs[beams], rate / operations
        reached = bench.tokens(served) / served.seconds / most
        yield workload.name, beams, rows, heads, operations / 1e9, rate / 1e9, most, f"{reached:.0%}"


def precision(bench):
    """`Generator` at four beams on CommonGen dev: all of it, unless --rows is given."""
    yield "Precision", "Rows", "Documents/s", "Valid", "Words", "BLEU"
    workload = workloads.commongen(bench.data, bench.rows_asked, bench.tokenizer)
    for name in ("auto", "float32"):
        [(run, _)] = bench.generated((workload.rows, bench.options(workload, 4)), precision=name)
        valid, score = valid_share(workload, run), bleu(run.texts, workload.references)
        yield name, len(run.texts), run.rate, f"{valid:.1%}", words(run), f"{score:.2f}"


def tuning(bench):
    """Each peer's settings, one at a time. Later runs on this machine use the fastest."""
    yield "Rows", "Beams", "Engine", "Settings", "Documents/s"
    for workload in (bench.commongen, bench.reports):
        for beams in BEAMS:
            for rival in bench.rivals(workload, beams):
                for settings, run in rival.tune():
                    yield workload.name, beams, rival.peer.name, described(settings), run.rate


def _race(bench, workload, speed):
    """Yields the beams, the engine's name, its run, and for Keywright its speed over the fastest peer's."""
    for beams, ours in bench.served(workload).runs.items():
        speeds = []
        for rival in bench.rivals(workload, beams):
            run = rival.run()
            speeds.append(speed(run))
            yield beams, f"{rival.peer.name} ({described(rival.settings)})", run, ""
        yield beams, "**Keywright**", ours, f"{speed(ours) / max(speeds):.2f}x" if speeds else ""


def _run(rows, options):
    with short_folder() as folder:
        table = folder / "rows.jsonl"
        table.write_text("".join(json.dumps(row) + "\n" for row in rows))
        records, seconds = run_command(table, options)
    return Run([record["text"] or "" for record in records], seconds)
