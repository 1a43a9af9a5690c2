import json
import shlex
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keywright.scheduler.commands.models import available_models
from keywright.scheduler.option_flags import Encoding, Sheet, with_options
from keywright.scheduler.training.reading import READING_OPTIONS
from keywright.shared.errors import Refused
from keywright.shared.options import Options

if TYPE_CHECKING:
    from keywright.scheduler.inputs.samples import DataFile
    from keywright.scheduler.model_list import Model

train = typer.Typer(help="Train a model on your own texts.", no_args_is_help=True)

Name = Annotated[str, typer.Option(help="The model's name. Each training adds a version.", show_default=False)]
MaxMinutes = Annotated[float | None, typer.Option(help="Fit the training into this time.")]
RecipePath = Annotated[Path | None, typer.Option(help="A YAML file of training settings. Flags beat it.")]
Detach = Annotated[bool, typer.Option("--detach", help="Hand it to the service, and print the job's id.")]


@train.command()
@partial(with_options, names=READING_OPTIONS)
def prompt(
    data: Annotated[list[str], typer.Argument(help="Files or s3:// URIs: plain text, or tables with `references`.")],
    name: Name,
    options: Options,
    base: Annotated[str | None, typer.Option(help="Start anew on this base model: a hub name or a folder.")] = None,
    parent: Annotated[str | None, typer.Option("--from", help="Fine-tune this prompt model. Default: default.")] = None,
    max_minutes: MaxMinutes = None,
    recipe: RecipePath = None,
    workers: Annotated[int, typer.Option(help="Processes that share each step.")] = 1,
    encoding: Encoding = None,
    sheet: Sheet = None,
    detach: Detach = False,
) -> None:
    """Train a prompt model and print its NAME@VERSION. If it is interrupted, the same command continues."""
    asked = {"name": name, "from": parent, "max_minutes": max_minutes, "workers": workers}
    reading = {"encoding": encoding, "sheet": sheet, "options": options.model_dump(exclude_unset=True)}
    model = _train(data, base, recipe, asked | reading, detach=detach)
    _conclude(model, f"--model {model.name if model.live else model.ref}")


@train.command()
def discriminator(
    data: Annotated[list[str], typer.Argument(help="Files or s3:// URIs: tables with `text` and `label`.")],
    name: Name,
    base: Annotated[str | None, typer.Option(help="The base model to steer: a hub name or a folder.")] = None,
    parent: Annotated[
        str | None, typer.Option("--from", help="Or that of this prompt model. Default: default.")
    ] = None,
    max_minutes: MaxMinutes = None,
    recipe: RecipePath = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    detach: Detach = False,
) -> None:
    """Train a discriminator and print its NAME@VERSION. If it is interrupted, the same command continues."""
    asked = {"kind": "discriminator", "name": name, "from": parent, "max_minutes": max_minutes}
    model = _train(data, base, recipe, asked | {"encoding": encoding, "sheet": sheet}, detach=detach)
    for measure, score in model.scores.items():
        typer.echo(f"{measure}: {score:.3f}", err=True)
    typer.echo(f"Labels: {model.takes}. Default weight: {model.weight:g}.", err=True)
    wish = json.dumps({model.name if model.live else model.ref: model.labels[0]}, ensure_ascii=False)
    _conclude(model, shlex.join([*(("--model", parent) if parent else ()), "--attributes", wish]))


def _train(data: list[str], base: str | None, recipe: Path | None, members: dict[str, Any], *, detach: bool) -> "Model":
    from keywright.scheduler.client import Client
    from keywright.scheduler.training.remote import follow_remotely, submit_remotely
    from keywright.scheduler.training.request import TrainingRequest
    from keywright.shared.recipe import Recipe
    from keywright.shared.settings import load_settings

    settings = load_settings()
    remote = bool(settings.url or detach)
    files = [_local_file(entry) for entry in data if not entry.startswith("s3://")]
    given = Recipe.read(recipe) if recipe else Recipe()
    if not remote and (base := base or given.base) and Path(base).expanduser().is_dir():
        base = str(Path(base).expanduser().absolute())  # the card must lead to it from any folder
    uris = [entry for entry in data if entry.startswith("s3://")]
    request = TrainingRequest.parse(
        {**members, "base": base, "data": uris, "recipe": given.model_dump(exclude_unset=True)}
    )
    request.check()

    if remote:
        with Client() as client:
            job = submit_remotely(client, request, [file.path for file in files])
            if detach:
                typer.echo(job.id)
                raise typer.Exit
            job = follow_remotely(client, job)
    else:
        from keywright.scheduler.training.local import train_locally

        job = train_locally(settings, request, files)
    for model in available_models():
        if model.ref == job.model:
            return model
    raise Refused(f"Job {job.id} made {job.model}, which is no longer in the registry. Delete the job to train again.")


def _conclude(model: "Model", flags: str) -> None:
    if model.live:
        typer.echo(f"Use it with `{flags}`.", err=True)
    else:
        typer.echo(f"Try it with `{flags}`, then `keywright models promote {model.ref}`.", err=True)
    typer.echo(model.ref)


def _local_file(name: str) -> "DataFile":
    from keywright.scheduler.inputs.samples import DataFile, check_data_name

    try:
        Path(name).open("rb").close()
    except OSError as error:
        raise Refused(f"Cannot read {name}: {error.strerror}. Name each file of training data.") from None
    check_data_name(name)
    return DataFile(name, Path(name))
