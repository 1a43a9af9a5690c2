"""python -m keywright.workers.training RECIPE DATA OUTPUT"""

from pathlib import Path

import typer

from keywright.shared.training import Progress
from keywright.workers.training.build import Build
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.session import Session
from keywright.workers.training.sources import open_sources


def main(recipe_file: Path, data: Path, output: Path) -> None:
    """Train a prompt model into OUTPUT, continuing from the checkpoint there if there is one."""
    build = Build.read(recipe_file)
    session = Session(build, open_sources(build, data))
    session.card = session.card.model_copy(update={"name": build.name, "version": build.version})

    def report(progress: Progress) -> None:
        typer.echo(f"{progress.stage}: step {progress.step}, loss {progress.loss}, {progress.share_done:.0%}", err=True)
        if progress.step % build.checkpoint_steps == 0:
            session.adapter.save(session.card, output)

    model = session.run(output, FileCheckpoints(output), report)
    assert model
    typer.echo(model.card.model_dump_json(indent=2))


if __name__ == "__main__":
    typer.run(main)
