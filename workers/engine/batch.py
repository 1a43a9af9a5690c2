"""One pass through the model for the rows of many documents: both streams, and any new prompts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.attention import additive_mask, attention
from keywright.workers.engine.cache import PAGE, Cache
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.lane import Lane, Row
from keywright.workers.engine.linear import Linear


class Group(NamedTuple):
    """Documents of a like size, padded to attend in one operation."""

    rows: Tensor  # [B, Q] indices into the batch; padding repeats a document's first row
    address: Tensor
    mask: Tensor


@torch.inference_mode()
def run_batch(decoder: Decoder, cache: Cache, lanes: Sequence[tuple[Lane, Adapter]]) -> Tensor:
    """Logits [steered rows, vocabulary], in the order of the lanes."""
    rows = [(lane, row) for lane, _ in lanes for row in lane.steered_rows]
    outputs = len(rows)
    rows += [(lane, row) for lane, _ in lanes for row in lane.textual_rows]
    prompts: dict[Adapter, slice] = {}
    for adapter in dict.fromkeys(adapter for lane, adapter in lanes if lane.prompt_rows):
        start = len(rows)
        rows += [(lane, row) for lane, owner in lanes if owner is adapter for row in lane.prompt_rows]
        prompts[adapter] = slice(start, len(rows))

    columns = [(row.token, row.position, lane.pages[row.cell // PAGE], row.cell % PAGE) for lane, row in rows]
    tokens, positions, pages, offsets = torch.tensor(columns, device=decoder.embedding.device).T
    groups = _groups(decoder, cache, rows)
    padded = torch.cat([group.rows.flatten() for group in groups])
    places = torch.arange(len(padded), device=padded.device)
    unpad = places.new_empty(len(rows)).scatter_reduce_(0, padded, places, "amin", include_self=False)
    shifted = [(adapter, span) for adapter, span in prompts.items() if adapter.transformation is not None]

    def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        for adapter, span in shifted:
            keys[span], values[span] = adapter.transform(layer, keys[span], values[span])
        cache.write(layer, pages, offsets, keys, values)
        last = len(queries) - 1  # in the last layer only the steered rows have queries
        parts = [
            attention(queries[group.rows.clamp(max=last)], *cache.read(layer, group.address), group.mask).flatten(0, 1)
            for group in groups
        ]
        attended = torch.cat(parts).index_select(0, unpad[: len(queries)])
        for adapter, span in shifted:
            adapter.undo_transform(layer, attended[span])
        return attended

    def adapt(linear: Linear, x: Tensor, y: Tensor) -> Tensor:
        for adapter, span in prompts.items():
            if span.start < len(x):
                adapter(linear, x[span], y[span])
        return y

    return decoder.run(tokens, positions, attend, outputs, adapt)


def _groups(decoder: Decoder, cache: Cache, rows: list[tuple[Lane, Row]]) -> list[Group]:
    by_lane: dict[Lane, list[int]] = defaultdict(list)
    for index, (lane, _) in enumerate(rows):
        by_lane[lane].append(index)
    # Size classes grow by 4 in rows and by 2 in pages, so a long document does not make the others pad to it.
    classes: dict[tuple[int, int], list[Lane]] = defaultdict(list)
    for lane, indices in by_lane.items():
        classes[max(3, (len(indices) - 1).bit_length()) // 2, (len(lane.pages_used) // 8).bit_length()].append(lane)

    groups = []
    device = decoder.embedding.device
    for lanes in classes.values():
        indices_of = _padded([by_lane[lane] for lane in lanes], None)
        pages_of = _padded([lane.pages_used for lane in lanes], 0)
        width = len(pages_of[0]) * PAGE // 8
        bits = b"".join(rows[index][1].sees.to_bytes(width, "little") for indices in indices_of for index in indices)
        visible = torch.from_numpy(np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little")).to(device).bool()
        mask = additive_mask(visible.view(len(lanes), len(indices_of[0]), -1), decoder)
        address = cache.address(torch.tensor(pages_of, device=device))
        groups.append(Group(torch.tensor(indices_of, device=device), address, mask))
    return groups


def _padded(lists: list[list[int]], filler: int | None) -> list[list[int]]:
    longest = max(map(len, lists))
    return [items + [items[0] if filler is None else filler] * (longest - len(items)) for items in lists]
