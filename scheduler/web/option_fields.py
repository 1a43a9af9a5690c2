"""Options as the fields of a form, derived from the Options model."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.model_list import describe_models
from keywright.scheduler.specs import read_attributes
from keywright.shared.catalog import Kind
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options

MAX_FIELDS = 64  # of a form

_OPTION, _COLUMN = "option.", "column."


class Field(NamedTuple):
    key: str
    label: str
    hint: str
    default: str = ""
    choices: tuple[str, ...] = ()


COLUMN_FIELDS = [
    Field(f"{_COLUMN}{part}", f"{part} column", f"The header of {content}, if it is not “{part}”.")
    for part, content in (("id", "each row's id"), ("keywords", "its keywords"), ("context", "the text to continue"))
]


def option_fields(jobs: Jobs, names: Iterable[str]) -> list[Field]:
    return [_field(jobs, name) for name in names]


def take_options(form: Mapping[str, Any]) -> tuple[Options, dict[str, Any]]:
    """The options of the fields that were filled in, over those given as JSON; and the form's other members."""
    given, columns = _under(_OPTION, form), _under(_COLUMN, form)
    if "attributes" in given:
        given["attributes"] = read_attributes(given["attributes"])
    base = layer_options(form.get("options", {}))
    options = layer_options(given | ({"columns": base.columns | columns} if columns else {}), base)
    rest = {key: value for key, value in form.items() if key != "options" and not key.startswith((_OPTION, _COLUMN))}
    return options, rest


def _field(jobs: Jobs, name: str) -> Field:
    option = Options.model_fields[name]
    choices = get_args(option.annotation) if get_origin(option.annotation) is Literal else ()
    hint = option.description or ""
    if name == "model":
        choices = _names(jobs, "prompt")
    if name == "attributes" and (names := _names(jobs, "discriminator")):
        hint += f" There are: {', '.join(names)}."
    default = "" if option.default in (None, (), {}) else str(option.default)
    return Field(_OPTION + name, name, hint, default, choices)


def _names(jobs: Jobs, kind: Kind) -> tuple[str, ...]:
    models = describe_models(jobs.registry)
    return tuple(model.name if model.live else model.ref for model in models if model.kind == kind)


def _under(prefix: str, form: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key.removeprefix(prefix): text.strip() for key, text in form.items() if key.startswith(prefix) and text.strip()
    }
