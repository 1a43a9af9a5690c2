"""Continuous batching: documents of any job join and leave at every step."""

import gc
import logging
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

import torch

from keywright.shared.catalog import Card, ModelFiles
from keywright.shared.feasibility import find_obstacle
from keywright.shared.records import Document, Record
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.backoff import Backoff
from keywright.workers.engine.batch import run_batch
from keywright.workers.engine.cache import Cache
from keywright.workers.engine.choices import Chooser
from keywright.workers.engine.composer import Composer
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.graphs import CudaRecorder, Graphs
from keywright.workers.engine.lane import Lane
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype, uses_int8
from keywright.workers.engine.starts import Starts
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.settings import EngineSettings

log = logging.getLogger(__name__)

_MODELS_KEPT = 16  # of each kind
_CROWD = 8  # documents


class Entry(NamedTuple):
    document: Document
    card: Card
    adapter: Adapter
    discriminators: dict[str, Discriminator]


class Member(NamedTuple):
    composer: Composer
    lane: Lane
    entry: Entry


class Engine:
    """Holds one base model. Call it from one thread."""

    def __init__(self, base: str, settings: EngineSettings) -> None:
        folder, device = fetch_base(base, settings), choose_device(settings)
        self._decoder = load_decoder(folder, device, choose_dtype(settings, device), uses_int8(settings, device))
        self._vocabulary = Vocabulary(folder)
        self._choose = Chooser(self._vocabulary, len(self._decoder.embedding), device)
        self._adapter = lru_cache(_MODELS_KEPT)(partial(Adapter.load, decoder=self._decoder))
        load = partial(Discriminator.load, vocabulary=self._vocabulary, device=device)
        self._discriminator = lru_cache(_MODELS_KEPT)(load)
        self._backoff = Backoff(settings.batch_size_for(gpu=device.type == "cuda"))
        self._waiting: OrderedDict[Hashable, Entry] = OrderedDict()
        self._batch: dict[Hashable, Member] = {}
        self._empty_memory()
        self.tokens_written = 0

    @property
    def active(self) -> int:
        return len(self._batch)

    @property
    def busy(self) -> bool:
        return bool(self._batch or self._waiting)

    def add(
        self, key: Hashable, document: Document, model: ModelFiles, discriminators: Mapping[str, ModelFiles] = {}
    ) -> None:
        """`discriminators` go by the document's names for them. Raises Refused if a model does not fit the base."""
        self.cancel(key)
        loaded = {name: self._discriminator(files) for name, files in discriminators.items()}
        adapter = self._adapter(model, prose=model.card.prose_adapter and not document.facts)
        self._waiting[key] = Entry(document, model.card, adapter, loaded)

    def cancel(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        if member := self._batch.pop(key, None):
            member.lane.close()
        if not self.busy:
            self._starts.forget()  # copies round differently, and the same call should give the same texts

    def step(self) -> list[tuple[Hashable, Record]]:
        """Fills the batch, runs the model once, and returns the documents that ended."""
        ended = []
        try:
            for pair in chain(self._admit(), self._advance()):
                ended.append(pair)
            return ended
        except torch.OutOfMemoryError:
            if not self._backoff.shrink():
                raise
        self._start_over()  # only now has the exception let go of the step's tensors
        return ended

    def _admit(self) -> Iterator[tuple[Hashable, Record]]:
        """Yields the documents that end before they start."""
        # One goes a step ahead of a crowd, so that the others can copy its start.
        size = 1 if len(self._waiting) >= _CROWD and not self._starts and not self._batch else self._backoff.size
        while self._waiting and len(self._batch) < size:
            key, entry = next(iter(self._waiting.items()))
            document, card, _, discriminators = entry
            record: Record | None
            if obstacle := find_obstacle(document):
                record = Record(id=document.id, status="failed", model=card.ref, error=obstacle)
            else:
                composer = Composer(document, card, self._decoder, self._vocabulary, discriminators)
                record = composer.record
            del self._waiting[key]
            if record:
                yield key, record
            else:
                self._batch[key] = Member(composer, Lane(self.cache), entry)

    def _advance(self) -> Iterator[tuple[Hashable, Record]]:
        members = list(self._batch.items())
        if not members:
            return
        queries = [query for _, member in members for query in member.composer.feed(member.lane)]
        lanes = [(member.lane, member.entry.adapter) for _, member in members]
        with self._starts.shared(lanes):
            logits = run_batch(self._decoder, self.cache, lanes, self._graphs)
        choices = iter(self._choose(logits, queries, max(member.composer.search.breadth for _, member in members)))
        for key, (composer, lane, _) in members:
            composer.advance(list(islice(choices, len(lane.steered_rows))))
            if composer.record:
                self.tokens_written += composer.tokens_written
                self._backoff.document_ended()
                self.cancel(key)
                yield key, composer.record

    def _start_over(self) -> None:
        """The batch's documents go back to the head of the queue, and all their memory is freed."""
        log.warning("The GPU ran out of memory. Going on with batches of %d documents.", self._backoff.size)
        self._waiting = OrderedDict({key: member.entry for key, member in self._batch.items()} | self._waiting)
        self._batch = {}
        self._empty_memory()
        gc.collect()
        torch.cuda.empty_cache()

    def _empty_memory(self) -> None:
        self.cache = Cache(self._decoder, self._backoff.size)
        self._starts = Starts(self._decoder, self.cache, len(self._vocabulary.opening))
        self._graphs = Graphs(self.cache.device, CudaRecorder()) if self.cache.device.type == "cuda" else None
