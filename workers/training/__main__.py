"""python -m keywright.workers.training RECIPE DATA OUTPUT"""

from pathlib import Path

import typer

from keywright.shared.catalog import CARD_FILE, ModelFiles
from keywright.shared.training import Progress
from keywright.workers.engine.saving import read_adapter, save_model, save_pair
from keywright.workers.training.build import Build, Round
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.session import Session
from keywright.workers.training.sources import open_sources


def main(recipe_file: Path, data: Path, output: Path) -> None:
    """Train a prompt model into OUTPUT. Rounds that are finished there are kept, and an unfinished one continues."""
    build = Build.read(recipe_file)
    model = None
    for number, recipe in enumerate(build.rounds, 1):
        folder = output / f"round-{number}"
        finished = (folder / CARD_FILE).exists()
        model = ModelFiles.open(folder) if finished else _train(build, recipe, data, model, folder)
    assert model
    if build.prose_round:
        prose = ModelFiles.open(output / f"round-{build.prose_round}")
        scores = model.card.scores | {f"prose adapter, {name}": score for name, score in prose.card.scores.items()}
        model = save_pair(model.card.model_copy(update={"scores": scores}), model, prose, output)
    else:
        model = save_model(model.card, read_adapter(model), output)
    typer.echo(model.card.model_dump_json(indent=2))


def _train(build: Build, recipe: Round, data: Path, start: ModelFiles | None, folder: Path) -> ModelFiles:
    session = Session(recipe.model_copy(update={"base": build.base}), open_sources(build, recipe, data), start)
    session.card = session.card.model_copy(update={"name": build.name, "version": build.version, "parent": None})

    def report(progress: Progress) -> None:
        typer.echo(f"{folder.name}: step {progress.step}, loss {progress.loss}, {progress.share_done:.0%}", err=True)
        if progress.step % recipe.checkpoint_steps == 0:  # something to read meanwhile
            session.adapter.save(session.card, folder.parent)

    model = session.run(folder, FileCheckpoints(folder), report)
    assert model
    return model


if __name__ == "__main__":
    typer.run(main)
