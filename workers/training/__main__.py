"""python -m keywright.workers.training RECIPE DATA OUTPUT"""

import time
from pathlib import Path

import torch
import typer

from keywright.workers.settings import EngineSettings
from keywright.workers.training.recipe import Recipe
from keywright.workers.training.sources import open_source
from keywright.workers.training.trainer import Trainer


def main(recipe_file: Path, data: Path, output: Path) -> None:
    """Train a prompt model into OUTPUT, continuing from the checkpoint there if there is one."""
    recipe = Recipe.read(recipe_file)
    sources = {name: open_source(source, data) for name, source in recipe.sources.items()}
    trainer = Trainer(recipe, sources, output, EngineSettings())
    # Whole packs side by side keep cores busier than threads within each small operation.
    cores = torch.get_num_threads()
    threads = min(cores, recipe.packs_per_step)
    torch.set_num_threads(cores // threads)
    started = time.monotonic()
    for loss in trainer.train(threads):
        typer.echo(f"step {trainer.step}/{recipe.steps}  loss {loss:.3f}  {time.monotonic() - started:.0f} s", err=True)
    torch.set_num_threads(cores)
    typer.echo(trainer.export(trainer.validate()).card.model_dump_json(indent=2))


if __name__ == "__main__":
    typer.run(main)
