"""The teacher-forced pass through all three streams."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.attention import additive_mask, attention
from keywright.workers.engine.decoder import Decoder
from keywright.workers.training.examples import Pack, Rows


class Stream(NamedTuple):
    tokens: Tensor
    positions: Tensor
    owners: Tensor


def steered_logits(decoder: Decoder, adapter: Adapter, pack: Pack) -> Tensor:
    """[targets, vocabulary]. Gradients reach the adapter through the prompts' keys and values alone."""
    device = decoder.embedding.device
    textual, prompts, steered = (_tensors(rows, device) for rows in (pack.textual, pack.prompts, pack.steered))
    with torch.no_grad():
        history = _encode(decoder, textual, None)
    instruction = [adapter.transform(layer, *pair) for layer, pair in enumerate(_encode(decoder, prompts, adapter))]
    texts = torch.tensor(pack.text_of, device=device)[steered.owners]
    visible = torch.cat(
        [
            steered.owners[:, None] == prompts.owners,
            (texts[:, None] == textual.owners) & (steered.positions[:, None] > textual.positions),
            torch.eye(len(steered.tokens), dtype=torch.bool, device=device),
        ],
        dim=1,
    )
    mask = additive_mask(visible[None], decoder)

    def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        keys, values = (
            torch.cat(parts) for parts in zip(instruction[layer], history[layer], (keys, values), strict=True)
        )
        return _attention(queries, keys, values, mask)

    return decoder.run(steered.tokens, steered.positions, attend, outputs=len(steered.tokens))


def summed_loss(decoder: Decoder, adapter: Adapter, pack: Pack, keyword_weight: float = 1) -> Tensor:
    logits = steered_logits(decoder, adapter, pack)
    losses = F.cross_entropy(logits.float(), torch.tensor(pack.targets, device=logits.device), reduction="none")
    return losses.sum() + (keyword_weight - 1) * losses[pack.keyword_starts].sum()


def _encode(decoder: Decoder, stream: Stream, adapter: Adapter | None) -> list[tuple[Tensor, Tensor]]:
    """Each layer's keys and values, from plain causal attention within each owner."""
    visible = (stream.owners[:, None] == stream.owners) & (stream.positions[:, None] >= stream.positions)
    mask = additive_mask(visible[None], decoder)
    layers = []

    def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        layers.append((keys, values))
        return _attention(queries, keys, values, mask) if len(queries) else queries

    decoder.run(stream.tokens, stream.positions, attend, outputs=0, adapt=adapter)
    return layers


def _attention(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    return attention(queries[None], keys.transpose(0, 1)[None], values.transpose(0, 1)[None], mask)[0]


def _tensors(rows: Rows, device: torch.device) -> Stream:
    return Stream(*torch.tensor([rows.tokens, rows.positions, rows.owners], device=device))
