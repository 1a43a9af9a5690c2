"""What int8 changes in the model's predictions."""

from random import Random

import torch

from keywright.shared.catalog import find_model
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.settings import EngineSettings
from keywright.workers.training.examples import Pack
from keywright.workers.training.forward import steered_logits
from keywright.workers.training.reports import draw_report, read_reports


def precision(model: str = "default", reports: int = 8):
    """The next-token distributions of int8 and float32, along reports from the corpus."""
    settings = EngineSettings()
    found = find_model(model, settings.models_dir)
    base, scores = fetch_base(found.card.base, settings), []
    for int8 in (False, True):
        decoder = load_decoder(base, torch.device("cpu"), torch.float32, int8)
        pack, random = Pack(Vocabulary(base), decoder), Random(0)
        for report in random.sample(read_reports(), reports):
            pack.add(draw_report(report, random))
        with torch.inference_mode():
            scores.append(steered_logits(decoder, Adapter.load(found, decoder), pack).log_softmax(dim=-1))
    exact, rounded = scores
    divergence = (exact.exp() * (exact - rounded)).sum(dim=-1).mean()
    same = (exact.argmax(dim=-1) == rounded.argmax(dim=-1)).float().mean()
    print(f"{len(exact)} tokens: KL divergence {divergence:.4f} nats, the same likeliest token at {same:.1%}")
