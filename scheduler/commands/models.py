"""The models of the service at KEYWRIGHT_URL, or else those on this machine."""

from typing import TYPE_CHECKING, Annotated

import typer

from keywright.shared.errors import Refused

if TYPE_CHECKING:
    from keywright.scheduler.model_list import Model

models = typer.Typer(help="List, inspect and promote prompt models and discriminators.")


@models.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        list_models()


@models.command("list")
def list_models() -> None:
    """List every version of every prompt model and discriminator."""
    for model in available_models():
        line = f"{model.ref:<24} {'live' if model.live else '':<5} {model.origin:<8} {model.kind:<13} {model.base}"
        typer.echo(line if model.weight is None else f"{line}  takes {model.takes}; weight {model.weight:g}")


@models.command()
def show(name: Annotated[str, typer.Argument(help="NAME or NAME@VERSION.")]) -> None:
    """Print a model's base, training data and scores as JSON."""
    available = available_models()
    for model in available:
        if name == model.ref or (name == model.name and model.live):
            typer.echo(model.model_dump_json(indent=2))
            return
    raise Refused(f"There is no model {name!r}. `keywright models` lists them.")


@models.command()
def promote(ref: Annotated[str, typer.Argument(metavar="NAME@VERSION")]) -> None:
    """Make a name stand for this version, later or earlier. Jobs already submitted keep theirs."""
    from keywright.scheduler.client import Client
    from keywright.scheduler.model_list import promote_model, split_ref
    from keywright.shared.registry import Registry
    from keywright.shared.settings import load_settings

    name, version = split_ref(ref)
    if (settings := load_settings()).url:
        with Client() as client:
            model = client.promote(name, version)
    else:
        if not settings.storage_url:
            settings.make_home()
        model = promote_model(Registry(settings), name, version)
    typer.echo(f"{model.name} now stands for {model.ref}.", err=True)


def available_models() -> list["Model"]:
    from keywright.scheduler.client import Client
    from keywright.scheduler.model_list import describe_models
    from keywright.shared.registry import Registry
    from keywright.shared.settings import load_settings

    settings = load_settings()
    if not settings.url:
        return describe_models(Registry(settings))
    with Client() as client:
        return client.models()
