from types import SimpleNamespace

import pytest
import torch

from keywright.workers.engine.choices import Chooser, Query


@pytest.mark.parametrize("size", [100, 2048, 2065])
def test_open_rows_get_the_best_ordinary_tokens_and_closed_rows_only_those_asked_for(size):
    torch.manual_seed(0)
    vocabulary = SimpleNamespace(pieces=["\n", *["a"] * (size - 1)], special=frozenset())
    logits = torch.randn(3, size)
    logits[:, [0, 1, size - 1]] += 9
    scores = logits.log_softmax(dim=-1)
    queries = [Query([0]), Query([0, 7], closed=True), Query([])]
    first, closed, last = Chooser(vocabulary, size, torch.device("cpu"))(logits, queries, 16)
    for row, choices in ((0, first), (2, last)):
        assert [token for token, _ in choices.likely] == (scores[row, 1:].topk(16).indices + 1).tolist()
    assert not closed.likely
    assert closed.wanted == pytest.approx({token: float(scores[1, token]) for token in (0, 7)})
