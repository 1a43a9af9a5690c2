"""The rows of one pass as arrays. Touches no tensors."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy import ndarray

from keywright.workers.engine.cache import PAGE
from keywright.workers.engine.lane import Lane, Row

TILE = 8  # rows: both streams of four beams
_LEAST_ROWS = 64  # on a GPU, fewer take as long
_LEAST_PAGES = 4


class Layout(NamedTuple):
    tokens: ndarray  # [T]
    positions: ndarray  # [T]
    places: ndarray  # [T], of each row's own cell in the cache
    lanes: ndarray  # [T]
    visible: ndarray  # [T, P * PAGE]: which of its lane's cells a row sees
    pages: ndarray  # [lanes, P]


class Tiles(NamedTuple):
    """A layout that is padded to one of a few shapes. A tile holds rows of one lane, which read its pages together."""

    tokens: ndarray  # [T]
    positions: ndarray  # [T]
    places: ndarray  # [T]
    seats: ndarray  # [T], of each row among the tiles' B * TILE
    rows: ndarray  # [B, TILE]
    visible: ndarray  # [B, TILE, P * PAGE]
    pages: ndarray  # [B, P]


def lay_out(lanes: Sequence[Lane], *kinds: Sequence[Sequence[Row]]) -> Layout:
    """Each kind holds some rows for every lane. They are laid out kind by kind, and there must be at least one."""
    parts = list(chain.from_iterable(kinds))
    tokens, positions, cells, sees = zip(*chain.from_iterable(parts), strict=True)
    owners = np.repeat(np.arange(len(parts)) % len(lanes), list(map(len, parts)))
    width = -(-max(sees).bit_length() // PAGE)
    bits = b"".join([seen.to_bytes(width * PAGE // 8, "little") for seen in sees])
    visible = np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little").view(bool).reshape(len(sees), -1)
    spare = [0] * width
    pages = np.array([(lane.pages + spare)[:width] for lane in lanes])
    own_pages, offsets = np.divmod(cells, PAGE)
    places = pages[owners, own_pages] * PAGE + offsets
    return Layout(np.array(tokens), np.array(positions), places, owners, visible, pages)


def bucket(count: int, least: int = _LEAST_ROWS) -> int:
    """Rounds up to one of 4, 6, 8, 12, 16, 24 and so on."""
    step = 1 << max(0, (count - 1).bit_length() - 2)
    return max(least, -(-count // step) * step)


def tiled(layout: Layout) -> Tiles:
    counts = np.bincount(layout.lanes, minlength=len(layout.pages))
    tiles = -(-counts // TILE)
    empty = tiles * TILE - counts
    order = layout.lanes.argsort(kind="stable")
    seats = np.empty_like(order)
    seats[order] = np.arange(len(order)) + np.repeat(empty.cumsum() - empty, counts)

    size, count, width = bucket(len(order)), bucket(int(tiles.sum())), bucket(layout.pages.shape[1], _LEAST_PAGES)
    rows = np.zeros(count * TILE, np.int64)
    rows[seats] = np.arange(len(order))
    visible = np.ones((count * TILE, width * PAGE), bool)  # an empty seat that saw nothing would divide by zero
    visible[seats] = _padded(layout.visible, len(order), width * PAGE)
    return Tiles(
        _padded(layout.tokens, size),
        _padded(layout.positions, size),
        _padded(layout.places, size),
        _padded(seats, size),
        rows.reshape(count, TILE),
        visible.reshape(count, TILE, -1),
        _padded(layout.pages.repeat(tiles, axis=0), count, width),
    )


def _padded(array: ndarray, *shape: int) -> ndarray:
    result = np.zeros(shape, array.dtype)
    result[tuple(map(slice, array.shape))] = array
    return result
