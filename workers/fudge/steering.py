"""Scoring the candidates of many rows at once. Each row keeps its discriminators' states, so no token is read twice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.shared.attributes import Attribute
from keywright.workers.fudge.discriminator import Aim, Discriminator
from keywright.workers.fudge.verse import SYLLABLES, Line

CANDIDATES = 200
MEMORY = 64  # tokens, within which a repeat gains nothing

_ROWS = 8  # scored together, so that their candidates' states stay in the processor's cache


class Cursor(NamedTuple):
    """One discriminator's place in one text. It never changes, so beams share it freely."""

    aim: Aim
    state: Tensor  # of its networks, end to end
    line: Line
    read: tuple[int, ...] = ()  # tokens
    waiting: tuple[int, ...] = ()  # those that it has yet to read


Cursors = tuple[Cursor, ...]


def begin(wishes: Mapping[str, Attribute], discriminators: Mapping[str, Discriminator], line: Line) -> Cursors:
    """Before a text's first token, for the attributes that steer."""
    aims = filter(None, (discriminators[name].aim(wish, line) for name, wish in wishes.items()))
    return tuple(
        Cursor(aim, aim.condition.new_zeros(sum(network.size for network in aim.discriminator.networks)), line)
        for aim in aims
    )


def extended(cursors: Iterable[Cursor], tokens: tuple[int, ...]) -> Cursors:
    return tuple(cursor._replace(waiting=cursor.waiting + tokens) for cursor in cursors)


@torch.inference_mode()
def steer(rows: Sequence[Cursors], candidates: Tensor) -> tuple[Tensor, list[Cursors]]:
    """What to add to the log-probability of each of `candidates` [rows, K], and the cursors with nothing waiting.

    That is how much the candidate raises the weighted log-probability of the attributes. Along a text these add up
    to its own, so beams of any length compare fairly.
    """
    groups: dict[Discriminator, list[tuple[int, int]]] = defaultdict(list)
    for row, cursors in enumerate(rows):
        for place, cursor in enumerate(cursors):
            groups[cursor.aim.discriminator].append((row, place))
    pulls = torch.zeros(candidates.shape, device=candidates.device)
    moved = [list(cursors) for cursors in rows]
    for discriminator, members in groups.items():
        caught_up = _catch_up(discriminator, [rows[row][place] for row, place in members])
        for (row, place), cursor in zip(members, caught_up, strict=True):
            moved[row][place] = cursor
        size = _ROWS if candidates.is_cpu else len(members)
        for start in range(0, len(members), size):
            own = torch.tensor([row for row, _ in members[start : start + size]], device=candidates.device)
            pulls.index_add_(0, own, _pulls(discriminator, caught_up[start : start + size], candidates[own]))
    return pulls, list(map(tuple, moved))


def _catch_up(discriminator: Discriminator, cursors: list[Cursor]) -> list[Cursor]:
    while behind := [index for index, cursor in enumerate(cursors) if cursor.waiting]:
        own = [cursors[index] for index in behind]
        tokens = torch.tensor([cursor.waiting[:1] for cursor in own], device=discriminator.embedding.device)
        lines = _lines(discriminator, own, tokens)
        states = torch.cat([after for _, after in _step(discriminator, own, tokens, lines)], dim=-1)[:, 0]
        for index, cursor, state, line in zip(behind, own, states, lines or [Line()] * len(own), strict=True):
            cursors[index] = Cursor(cursor.aim, state, line, cursor.read + cursor.waiting[:1], cursor.waiting[1:])
    return cursors


def _pulls(discriminator: Discriminator, cursors: list[Cursor], candidates: Tensor) -> Tensor:
    conditions = torch.stack([cursor.aim.condition for cursor in cursors])[:, None]
    weights = conditions.new_tensor([cursor.aim.weights for cursor in cursors])
    states = _step(discriminator, cursors, candidates, _lines(discriminator, cursors, candidates))
    changes = [
        F.logsigmoid(network.logits(after, conditions)) - F.logsigmoid(network.logits(before, conditions))
        for network, (before, after) in zip(discriminator.networks, states, strict=True)
    ]
    pulls = (torch.cat(changes, dim=-1) * weights[:, None]).sum(dim=-1)
    if discriminator.reads_verse:  # an overfull line is past help, and steering it would only garble it
        return pulls * pulls.new_tensor([cursor.line.syllables <= SYLLABLES for cursor in cursors])[:, None]
    # The surest way to keep an attribute is to say the same again, so a token gains only the first time.
    recent = [(cursor.read[::-1] + (-1,) * MEMORY)[:MEMORY] for cursor in cursors]
    repeated = (candidates[:, :, None] == candidates.new_tensor(recent)[:, None]).any(dim=-1)
    return torch.where(repeated, pulls.clamp(max=0), pulls)


def _step(
    discriminator: Discriminator, cursors: list[Cursor], tokens: Tensor, lines: list[Line]
) -> list[tuple[Tensor, Tensor]]:
    """Each network's states [rows, 1, size], and those after each of `tokens` [rows, K]."""
    networks, features = discriminator.networks, discriminator.features(tokens, lines)
    states = torch.stack([cursor.state for cursor in cursors])[:, None].split([net.size for net in networks], dim=-1)
    return [(state, net.step(state, net.gates(features))) for net, state in zip(networks, states, strict=True)]


def _lines(discriminator: Discriminator, cursors: list[Cursor], tokens: Tensor) -> list[Line]:
    if not discriminator.reads_verse:
        return []
    pieces = discriminator.vocabulary.pieces
    return [
        cursor.line.plus(pieces[token]) for cursor, row in zip(cursors, tokens.tolist(), strict=True) for token in row
    ]
