"""Replaying a recorded pass on a GPU, which spares launching its hundreds of kernels one by one."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import torch
from numpy import ndarray
from torch import Tensor

KEPT = 128

Work = Callable[[], object]


class CudaRecorder:
    """Its recordings share their working memory, so they must not run at once."""

    def __init__(self) -> None:
        self._pool, self._stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream()
        self._latest: torch.cuda.CUDAGraph | None = None  # a pool whose graphs are all gone cannot be used again

    def __call__(self, work: Work) -> Work:
        graph = torch.cuda.CUDAGraph()
        # Not torch.cuda.graph, which empties the allocator's cache each time.
        with torch.cuda.stream(self._stream):
            graph.capture_begin(self._pool, capture_error_mode="thread_local")
            try:
                work()
            finally:
                graph.capture_end()
        self._latest = graph
        return graph.replay


@dataclass
class _Graph:
    inputs: list[Tensor]
    output: Tensor
    replay: Work | None = None


class Graphs:
    def __init__(self, device: torch.device, record: Callable[[Work], Work]) -> None:
        self._device, self._record = device, record
        self._graphs: OrderedDict[Hashable, _Graph] = OrderedDict()
        self._outputs: dict[torch.Size, Tensor] = {}  # shared, since logits are large

    def run(self, name: Hashable, function: Callable[..., Tensor], arrays: Sequence[ndarray]) -> Tensor:
        """`function` of the arrays as tensors. The result holds until the next call.

        A `name` must always stand for the same work on the same memory. Shapes are recorded when they come again.
        """
        key = (name, *(array.shape for array in arrays))
        graph = self._graphs.get(key)
        if graph is None:
            return self._run_first(key, function, to_tensors(arrays, self._device))
        self._graphs.move_to_end(key)
        for tensor, array in zip(graph.inputs, arrays, strict=True):
            tensor.copy_(torch.from_numpy(array), non_blocking=True)
        graph.replay = graph.replay or self._record(lambda: graph.output.copy_(function(*graph.inputs)))
        graph.replay()
        return graph.output

    def _run_first(self, key: Hashable, function: Callable[..., Tensor], inputs: list[Tensor]) -> Tensor:
        output = function(*inputs)
        self._graphs[key] = _Graph(inputs, self._outputs.setdefault(output.shape, output))
        if len(self._graphs) > KEPT:
            self._graphs.popitem(last=False)
        return output


def to_tensors(arrays: Sequence[ndarray], device: torch.device) -> list[Tensor]:
    return [torch.from_numpy(array).to(device, non_blocking=True) for array in arrays]
