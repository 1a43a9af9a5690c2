"""Continuous batching: documents of any job join and leave at every step."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from keywright.shared.catalog import Card, ModelFiles
from keywright.shared.feasibility import find_obstacle
from keywright.shared.records import Document, Record
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.batch import run_batch
from keywright.workers.engine.cache import Cache
from keywright.workers.engine.choices import Chooser
from keywright.workers.engine.composer import Composer
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.lane import Lane
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype, uses_int8
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.settings import EngineSettings

_MODELS_KEPT = 16  # of each kind


class Member(NamedTuple):
    composer: Composer
    lane: Lane
    adapter: Adapter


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
        self._batch_size = settings.batch_size
        self._waiting: OrderedDict[Hashable, tuple[Document, Card, Adapter, dict[str, Discriminator]]] = OrderedDict()
        self._batch: dict[Hashable, Member] = {}
        self.cache = Cache(self._decoder)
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
        self._waiting[key] = document, model.card, adapter, loaded

    def cancel(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        if member := self._batch.pop(key, None):
            member.lane.close()

    def step(self) -> list[tuple[Hashable, Record]]:
        """Fills the batch, runs the model once, and returns the documents that ended."""
        ended = list(self._admit())
        if not self._batch:
            return ended
        members = list(self._batch.items())
        queries = [query for _, member in members for query in member.composer.feed(member.lane)]
        logits = run_batch(self._decoder, self.cache, [(member.lane, member.adapter) for _, member in members])
        choices = iter(self._choose(logits, queries, max(member.composer.search.breadth for _, member in members)))
        for key, (composer, lane, _) in members:
            composer.advance(list(islice(choices, len(lane.steered_rows))))
            if composer.record:
                self.tokens_written += composer.tokens_written
                self.cancel(key)
                ended.append((key, composer.record))
        return ended

    def _admit(self) -> Iterator[tuple[Hashable, Record]]:
        """Yields the documents that end before they start."""
        while self._waiting and len(self._batch) < self._batch_size:
            key, (document, card, adapter, discriminators) = self._waiting.popitem(last=False)
            if obstacle := find_obstacle(document):
                yield key, Record(id=document.id, status="failed", model=card.ref, error=obstacle)
                continue
            composer = Composer(document, card, self._decoder, self._vocabulary, discriminators)
            if composer.record:
                yield key, composer.record
            else:
                self._batch[key] = Member(composer, Lane(self.cache), adapter)
