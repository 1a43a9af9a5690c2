"""python -m keywright.workers.training.discriminators RECIPE DATA OUTPUT"""

import json
from pathlib import Path

import typer
from safetensors.torch import save_file

from keywright.shared.catalog import Steering
from keywright.shared.training import Progress
from keywright.workers.engine.loading import fetch_base
from keywright.workers.fudge.embedding import EMBEDDING
from keywright.workers.settings import EngineSettings
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.discriminators.build import DiscriminatorBuild
from keywright.workers.training.discriminators.self_samples import write_samples
from keywright.workers.training.discriminators.session import DiscriminatorSession, digest


def main(
    recipe_file: Path,
    data: Path,
    output: Path,
    base: str | None = None,
    only: list[str] | None = None,
    suffix: str = "",
) -> None:
    """Train discriminators into OUTPUT/NAME-VERSION. For another --base each gets its own copy of the embedding."""
    build = DiscriminatorBuild.read(recipe_file)
    output.mkdir(parents=True, exist_ok=True)
    prose = [row["text"] for row in build.prose.rows(data)]
    prose += _samples(build, prose, output / f"samples-{digest((build.samples, prose))[:8]}.json")
    session = DiscriminatorSession(base or build.base, prose)
    embedding = digest(session.packed.numpy().tobytes())[:8]
    shared = None if base else f"embedding-{embedding}.safetensors"
    if shared:
        save_file({EMBEDDING: session.packed}, output / shared)
    for name in only or build.discriminators:
        entry, folder = build.discriminators[name], output / f"{name}{suffix}-{build.version}"
        teacher, credits = build.teacher(entry.task, data, prose)
        steering = Steering(task=entry.task, labels=teacher.labels, weight=entry.weight, shared_embedding=shared)
        named = {"name": name + suffix, "version": build.version, "data_digest": digest(vars(teacher))}
        card = session.card.model_copy(update=named | {"steering": steering, "sources": credits})
        checkpoints = FileCheckpoints(output / "checkpoints" / digest((card, entry, embedding))[:8])
        model = session.run(card, teacher, entry, folder, checkpoints, _report)
        typer.echo(model.card.model_dump_json(indent=2, exclude_defaults=True))


def _samples(build: DiscriminatorBuild, prose: list[str], kept: Path) -> list[str]:
    if not kept.exists():
        texts = write_samples(fetch_base(build.samples.writer, EngineSettings()), prose, build.samples.count, seed=0)
        kept.write_text(json.dumps(texts), encoding="utf-8")
    return json.loads(kept.read_bytes())


def _report(progress: Progress) -> None:
    if (last := progress.validations[-1]).step == progress.step:
        typer.echo(f"step {last.step}, {last.seconds} s: held-out loss {last.loss}, accuracy {last.accuracy}", err=True)


if __name__ == "__main__":
    typer.run(main)
