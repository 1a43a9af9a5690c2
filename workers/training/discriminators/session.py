"""One discriminator's training, from its lessons to its saved weights."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoModel

from keywright.shared.catalog import Card, ModelFiles, Steering, list_models, shipped_folder
from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe
from keywright.shared.training import Progress, Sample
from keywright.workers.engine.families import fingerprint
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.embedding import EMBEDDING, compress, expand
from keywright.workers.settings import EngineSettings
from keywright.workers.training.contracts import ALONE, Checkpoints
from keywright.workers.training.discriminators.labels import TEXTS_IN_LESSON, LabelTeacher
from keywright.workers.training.discriminators.lessons import Lesson, Teacher, hits, prefix_loss
from keywright.workers.training.learner import Learner
from keywright.workers.training.stages import Plan
from keywright.workers.training.threads import Pool, side_by_side
from keywright.workers.training.trainer import Trainer
from keywright.workers.words import stem

_WEIGHT = 3.0  # of a user's discriminator, unless a job gives another
_RATE = 5e-3
_PASSES = 12
_MIN_STEPS, _MAX_STEPS = 200, 5000
_PREFIXES = (1, 2, 4, 8, 16, None)


def train_discriminator(
    recipe: Recipe,
    samples: Sequence[Sample],
    output: Path,
    checkpoints: Checkpoints,
    report: Callable[[Progress], None],
) -> ModelFiles:
    """From labelled texts. Its card is still to be given a name and a version."""
    assert recipe.base
    teacher, session = LabelTeacher(samples), DiscriminatorSession(recipe.base)
    steering = Steering(task="label", labels=teacher.labels, weight=_WEIGHT)
    baseline = {"held-out share of the commonest label": round(teacher.commonest_share, 3)}
    card = session.card.model_copy(update={"steering": steering, "data_digest": digest(samples), "scores": baseline})
    return session.run(card, teacher, recipe, output, checkpoints, report)


def digest(data: object) -> str:
    return hashlib.sha256(repr(data).encode()).hexdigest()


class DiscriminatorSession:
    """Of the base model, only its tokenizer and embedding are used."""

    def __init__(self, base: str, prose: Sequence[str] = ()) -> None:
        """The embedding is fitted to `prose`. Without any, a shipped one serves if it is for the same tokenizer."""
        settings = EngineSettings()
        folder = fetch_base(base, settings)
        self._vocabulary = Vocabulary(folder)
        tokenizer = self._vocabulary.fingerprint
        self.card = Card(
            name="unnamed", version=0, base=base, base_fingerprint=fingerprint(folder), tokenizer=tokenizer
        )
        steerings = (model.card.steering for model in list_models() if model.card.tokenizer == tokenizer)
        shipped = [steering.shared_embedding for steering in steerings if steering and steering.shared_embedding]
        if shipped and not prose:
            self.packed = load_file(shipped_folder() / shipped[-1])[EMBEDDING]
        else:
            own = AutoModel.from_pretrained(folder, use_safetensors=True).get_input_embeddings().weight.data
            self.packed = compress(own, list(map(self._content_tokens, prose)))
        self._embedding = expand(self.packed).to(choose_device(settings))

    def _content_tokens(self, text: str) -> list[int]:
        pieces = self._vocabulary.pieces
        return [
            token
            for token in self._vocabulary.encode_words(text)
            if pieces[token][:1] == " " and stem(pieces[token][1:])
        ]

    def run(
        self,
        card: Card,
        teacher: Teacher,
        recipe: Recipe,
        output: Path,
        checkpoints: Checkpoints,
        report: Callable[[Progress], None],
    ) -> ModelFiles:
        discriminator = Discriminator.blank(card, self._embedding, self._vocabulary, recipe.seed)
        course = _Course(discriminator, teacher, recipe.seed)
        steps = recipe.steps or min(max(_PASSES * teacher.report.trained // TEXTS_IN_LESSON, _MIN_STEPS), _MAX_STEPS)
        every = min(recipe.validation_steps, max(1, steps // 10))
        plan = Plan("discriminator", "as written", recipe, steps, recipe.learning_rate or _RATE, every, 1)
        trainer = Trainer(recipe.model_copy(update={"packs_per_step": 1}), course, checkpoints, ALONE)
        with side_by_side(1) as pool:
            for progress in trainer.train([plan], pool):
                report(progress)
        if not any(network.head.any() for network in discriminator.networks):  # no step did better than none
            raise Refused("Nothing was learnt that holds for the held-out texts. Add texts, or check their labels.")
        scores = {f"held-out accuracy: {_spelled(length)}": round(course.accuracy(length), 3) for length in _PREFIXES}
        return discriminator.save(card.model_copy(update={"scores": scores | card.scores}), self.packed, output)


class _Course:
    def __init__(self, discriminator: Discriminator, teacher: Teacher, seed: int) -> None:
        self._discriminator, self._teacher, self._seed = discriminator, teacher, seed
        self._held_out = teacher.held_out(discriminator)
        self.weights, self.device, self.report = discriminator.weights, discriminator.embedding.device, teacher.report

    def learner(self, plan: Plan) -> Learner:
        return Learner(self.weights, partial(prefix_loss, self._discriminator))

    def packs(self, plan: Plan, position: int, count: int) -> tuple[list[Lesson], int]:
        randoms = (Random(f"{self._seed}/{position + index}") for index in range(count))
        return [self._teacher.draw(self._discriminator, random) for random in randoms], position + count

    def validate(self, plan: Plan, pool: Pool) -> tuple[float, float]:
        return self._mean(prefix_loss), self.accuracy(None)

    def accuracy(self, length: int | None) -> float:
        return self._mean(partial(hits, length=length))

    @torch.no_grad()
    def _mean(self, measure: Callable[[Discriminator, Lesson], Tensor]) -> float:
        total = sum(float(measure(self._discriminator, lesson).sum()) for lesson in self._held_out)
        return total / sum(len(lesson.targets) for lesson in self._held_out)


def _spelled(length: int | None) -> str:
    return f"{length} token{'s' * (length > 1)}" if length else "whole text"
