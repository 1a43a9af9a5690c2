"""One step of the model for the rows of many documents: both streams, and any new prompts."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache as memoized
from functools import partial

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.attention import additive_mask, attention
from keywright.workers.engine.cache import PAGE, Cache
from keywright.workers.engine.cpu_attention import CpuAttention
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.graphs import Graphs, to_tensors
from keywright.workers.engine.lane import Lane, Row
from keywright.workers.engine.layout import Layout, bucket, lay_out, tiled
from keywright.workers.engine.linear import Linear

_MOST_ROWS_REPLAYED = 4096  # a larger pass keeps a GPU busy anyway, and its recording would hold much memory
_KERNELS = [SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]  # not cuDNN's, which is planned anew for every shape

Read = Callable[[int, Tensor], Tensor]  # (layer, the first rows' queries [Q, heads, d]) -> what they read in the cache


@torch.inference_mode()
def run_batch(
    decoder: Decoder, cache: Cache, members: Sequence[tuple[Lane, Adapter]], graphs: Graphs | None = None
) -> Tensor:
    """Logits [steered rows, vocabulary], in the order of the lanes. With `graphs` they hold until the next step."""
    lanes = [lane for lane, _ in members]
    streams = [lane.steered_rows for lane in lanes], [lane.textual_rows for lane in lanes]
    prompts = {
        adapter: [lane.prompt_rows if owner is adapter else [] for lane, owner in members]
        for adapter in dict.fromkeys(adapter for lane, adapter in members if lane.prompt_rows)
    }
    outputs = _count(streams[0])
    if cache.device.type == "cpu" and not graphs:
        spans, start = {}, outputs + _count(streams[1])
        for adapter, rows in prompts.items():
            spans[adapter] = slice(start, start := start + _count(rows))
        return _run_on_cpu(decoder, cache, lay_out(lanes, *streams, *prompts.values()), outputs, spans)
    # Prompts see only themselves, so they can go first. Passes of one kind of row come in far fewer shapes.
    for adapter, rows in prompts.items():
        _run_tiled(decoder, cache, lay_out(lanes, rows), 0, adapter, graphs)
    return _run_tiled(decoder, cache, lay_out(lanes, *streams), bucket(outputs), None, graphs)[:outputs]


def _count(kind: Sequence[Sequence[Row]]) -> int:
    return sum(map(len, kind))


def _run_on_cpu(decoder: Decoder, cache: Cache, layout: Layout, outputs: int, spans: Mapping[Adapter, slice]) -> Tensor:
    reader = memoized(partial(CpuAttention, decoder, cache, layout))

    def read(layer: int, queries: Tensor) -> Tensor:
        return reader(len(queries))(layer, queries)

    tokens, positions, places = to_tensors((layout.tokens, layout.positions, layout.places), cache.device)
    return _forward(decoder, cache, tokens, positions, places, read, outputs, spans)


def _run_tiled(
    decoder: Decoder, cache: Cache, layout: Layout, outputs: int, adapter: Adapter | None, graphs: Graphs | None
) -> Tensor:
    tiles, function = tiled(layout), partial(_forward_tiles, decoder, cache, outputs, adapter)
    with sdpa_kernel(_KERNELS):
        if graphs and len(tiles.tokens) <= _MOST_ROWS_REPLAYED:
            return graphs.run((adapter, outputs, cache.size), function, tiles)  # a cache that has grown has moved
        return function(*to_tensors(tiles, cache.device))


def _forward_tiles(decoder: Decoder, cache: Cache, outputs: int, adapter: Adapter | None, *tiles: Tensor) -> Tensor:
    tokens, positions, places, seats, rows, visible, pages = tiles
    address, mask = cache.address(pages), additive_mask(visible, decoder)

    def read(layer: int, queries: Tensor) -> Tensor:
        seated = queries[rows if len(queries) == len(tokens) else rows.clamp(max=len(queries) - 1)]
        return attention(seated, *cache.read(layer, address), mask).flatten(0, 1)[seats[: len(queries)]]

    spans = {adapter: slice(0, len(tokens))} if adapter else {}
    return _forward(decoder, cache, tokens, positions, places, read, outputs, spans)


def _forward(
    decoder: Decoder,
    cache: Cache,
    tokens: Tensor,
    positions: Tensor,
    places: Tensor,
    read: Read,
    outputs: int,
    spans: Mapping[Adapter, slice],
) -> Tensor:
    """`spans` are the rows of each adapter's prompts."""
    pages, offsets = places // PAGE, places % PAGE
    shifted = [(adapter, span) for adapter, span in spans.items() if adapter.transformation is not None]

    def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        for adapter, span in shifted:
            keys[span], values[span] = adapter.transform(layer, keys[span], values[span])
        cache.write(layer, pages, offsets, torch.cat([keys, values], dim=1))
        attended = read(layer, queries) if len(queries) else queries
        for adapter, span in shifted:
            adapter.undo_transform(layer, attended[span])
        return attended

    def adapt(linear: Linear, x: Tensor, y: Tensor) -> Tensor:
        for adapter, span in spans.items():
            if span.start < len(x):
                adapter(linear, x[span], y[span])
        return y

    return decoder.run(tokens, positions, attend, outputs, adapt if spans else None)
