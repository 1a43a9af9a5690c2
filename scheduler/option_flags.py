"""The flags that every command with options shares, derived from the Options model."""

import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import typer

from keywright.scheduler.specs import read_attributes, read_spec
from keywright.shared.attributes import overlaid
from keywright.shared.cells import shown, split_phrases
from keywright.shared.errors import Refused
from keywright.shared.option_layers import LIST_OPTIONS, layer_options
from keywright.shared.options import Options

Encoding = Annotated[str | None, typer.Option(help="The input's text encoding, such as cp1252. Default: UTF-8.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet of a workbook to read, if it has several.")]
Input = Annotated[Path, typer.Argument(help="A CSV, TSV, XLSX, JSON Lines or JSON file.")]

OUTPUT_HELP = "A .jsonl, .csv, .xlsx or .html file."
_PANEL = "Job options"


def with_options(command: Callable[..., Any], names: Iterable[str] = tuple(Options.model_fields)) -> Callable[..., Any]:
    """Replaces the command's parameter `options` by --spec and a flag for each scalar or list option."""
    flags = [flag for name in names if (flag := _flag(name))]

    @functools.wraps(command)
    def wrapper(*args: Any, spec: Path | None = None, **kwargs: Any) -> Any:
        given = {flag.name: kwargs.pop(flag.name, None) for flag in flags}
        flagged = {name: _flag_value(name, value) for name, value in given.items() if value not in (None, [])}
        base = layer_options(read_spec(spec)) if spec else None
        return command(*args, options=layer_options(flagged, base), **kwargs)

    own = [p for p in inspect.signature(command, eval_str=True).parameters.values() if p.name != "options"]
    parameters = [*own, _parameter("spec", Path, "A YAML or JSON file of options. Flags beat it.", "FILE"), *flags]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def _flag(name: str) -> inspect.Parameter | None:
    field = Options.model_fields[name]
    description = field.description or ""
    if name in LIST_OPTIONS:
        return _parameter(name, list[str], description, "A,B")
    if name == "columns":
        return _parameter(name, list[str], description, "PART=HEADER")
    if name == "attributes":
        return _parameter(name, list[str], description.replace("[", r"\["), "YAML")  # brackets are markup in help
    if field.default is not None:
        description += f" Default: {field.default}."
    if get_origin(field.annotation) is Literal:
        return _parameter(name, str, description, "|".join(get_args(field.annotation)))
    forms = (field.annotation, *get_args(field.annotation)) if get_origin(field.annotation) not in (dict, tuple) else ()
    scalar = next((form for form in forms if form in (str, int, float, bool)), None)
    return _parameter(name, scalar, description) if scalar else None


def _parameter(name: str, kind: Any, description: str, metavar: str | None = None) -> inspect.Parameter:
    option = typer.Option(help=description, metavar=metavar, show_default=False, rich_help_panel=_PANEL)
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _flag_value(name: str, value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return value
    if name == "attributes":
        return overlaid(*map(read_attributes, value))
    entries = [entry for text in value for entry in split_phrases(text)]
    if name != "columns":
        return entries
    if loose := [entry for entry in entries if "=" not in entry]:
        raise Refused(f"--columns takes PART=HEADER, such as id=SKU, not {shown(loose[0])}.")
    return dict(entry.split("=", 1) for entry in entries)
