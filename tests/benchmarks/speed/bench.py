"""One model's workloads, and the measurements that several parts share. Each is taken once."""

from functools import cached_property
from statistics import median
from typing import NamedTuple

from transformers import AutoTokenizer

from keywright.shared.catalog import find_model
from keywright.shared.check import check_text
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.workers.engine.loading import fetch_base
from keywright.workers.settings import EngineSettings
from tests.benchmarks.generation import timed
from tests.benchmarks.pipeline import sampled_memory
from tests.benchmarks.speed import in_process, workloads
from tests.benchmarks.speed.peers.tuning import Rival
from tests.benchmarks.speed.service import over_http, warm_service
from tests.benchmarks.speed.sides import CORES, Run, apart

BEAMS = (1, 4)
USUAL_ROWS = 192
MEMORY_SECONDS = 3  # between samples, which take the service's cores


class Served(NamedTuple):
    runs: dict[int, Run]  # by beams
    memory: list[int]  # bytes, through all of them
    command_seconds: dict[str, float]


class Bench:
    def __init__(self, data, model, rows, peers):
        self.data, self.model, self.rows_asked, self.rows, self._peers = data, model, rows, rows or USUAL_ROWS, peers
        self.base = fetch_base(find_model(model).card.base, EngineSettings())
        self.tokenizer = AutoTokenizer.from_pretrained(self.base)
        self.commongen = workloads.commongen(data, self.rows, self.tokenizer)
        self.reports = workloads.reports(max(CORES, self.rows // 6), self.tokenizer)
        self._served = {}

    def options(self, workload, beams):
        return workload.options | {"model": self.model, "beams": beams}

    def rivals(self, workload, beams):
        able = [peer for peer in self._peers if peer.has_beams or beams == 1]
        return [Rival(peer, self.base, self.tokenizer, workload, beams) for peer in able]

    def served(self, workload):
        if workload not in self._served:
            with warm_service(workload, self.model) as service:
                with sampled_memory(service, MEMORY_SECONDS) as samples:
                    runs = {beams: over_http(service, workload.rows, self.options(workload, beams)) for beams in BEAMS}
                job = next(service.client.jobs())
                seconds = {name: _seconds(service, name, *more) for name, *more in (["--help"], ["status", job.id])}
            self._served[workload] = Served(runs, [sample["all"] for sample in samples], seconds)
        return self._served[workload]

    def generated(self, *jobs, **settings):
        return apart(in_process.generate, self.model, jobs, **settings)

    @cached_property
    def greedy_generator(self):
        return self.generated((self.commongen.rows, self.options(self.commongen, 1)))[0]

    def tokens(self, run):
        """Of the texts as delivered, counted in one way for every side."""
        return sum(map(len, self.tokenizer(run.texts, add_special_tokens=False).input_ids))


def valid_share(workload, run):
    documents = to_documents(workload.rows, Options(**workload.options))
    return sum(not check_text(*pair).failure for pair in zip(documents, run.texts, strict=True)) / len(run.texts)


def words(run):
    return sum(len(text.split()) for text in run.texts) / len(run.texts)


def _seconds(service, *command):
    return median(timed(lambda: service.command(*command).check_returncode())[1] for _ in range(3))
