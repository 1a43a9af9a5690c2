from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.client import Client
from keywright.scheduler.commands.models import available_models
from keywright.scheduler.inputs.samples import DataFile, check_data_name
from keywright.scheduler.option_flags import Encoding, Sheet, with_options
from keywright.scheduler.training.remote import follow_remotely, submit_remotely
from keywright.scheduler.training.request import READING_OPTIONS, TrainingRequest
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.recipe import Recipe
from keywright.shared.settings import load_settings

train = typer.Typer(help="Train a model on your own texts.", no_args_is_help=True)


@train.command()
@partial(with_options, names=READING_OPTIONS)
def prompt(
    data: Annotated[list[str], typer.Argument(help="Files or s3:// URIs: plain text, or tables with `references`.")],
    name: Annotated[str, typer.Option(help="The model's name. Each training adds a version.", show_default=False)],
    options: Options,
    base: Annotated[str | None, typer.Option(help="Start anew on this base model: a hub name or a folder.")] = None,
    parent: Annotated[str | None, typer.Option("--from", help="Fine-tune this prompt model. Default: default.")] = None,
    max_minutes: Annotated[float | None, typer.Option(help="Fit the training into this time.")] = None,
    recipe: Annotated[Path | None, typer.Option(help="A YAML file of training settings. Flags beat it.")] = None,
    workers: Annotated[int, typer.Option(help="Processes that share each step.")] = 1,
    encoding: Encoding = None,
    sheet: Sheet = None,
    detach: Annotated[bool, typer.Option("--detach", help="Hand it to the service, and print the job's id.")] = False,
) -> None:
    """Train a prompt model and print its NAME@VERSION. If it is interrupted, the same command continues."""
    settings = load_settings()
    remote = bool(settings.url or detach)
    files = [_local_file(entry) for entry in data if not entry.startswith("s3://")]
    given = Recipe.read(recipe) if recipe else Recipe()
    if not remote and (base := base or given.base) and Path(base).expanduser().is_dir():
        base = str(Path(base).expanduser().absolute())  # the card must lead to it from any folder
    uris = [entry for entry in data if entry.startswith("s3://")]
    model = {"name": name, "base": base, "from": parent}
    reading = {"data": uris, "encoding": encoding, "sheet": sheet, "options": options.model_dump(exclude_unset=True)}
    schedule = {"max_minutes": max_minutes, "workers": workers, "recipe": given.model_dump(exclude_unset=True)}
    request = TrainingRequest.parse({**model, **reading, **schedule})
    request.check()

    if remote:
        with Client() as client:
            job = submit_remotely(client, request, [file.path for file in files])
            if detach:
                typer.echo(job.id)
                return
            job = follow_remotely(client, job)
    else:
        from keywright.scheduler.training.local import train_locally

        job = train_locally(settings, request, files)
    if any(model.live and model.ref == job.model for model in available_models()):
        typer.echo(f"Use it with `--model {name}`.", err=True)
    else:
        typer.echo(f"Try it with `--model {job.model}`, then `keywright models promote {job.model}`.", err=True)
    typer.echo(job.model)


def _local_file(name: str) -> DataFile:
    try:
        Path(name).open("rb").close()
    except OSError as error:
        raise Refused(f"Cannot read {name}: {error.strerror}. Name each file of training data.") from None
    check_data_name(name)
    return DataFile(name, Path(name))
