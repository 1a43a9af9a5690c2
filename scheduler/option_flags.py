"""The flags that every command with options shares, derived from the Options model."""

import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import typer
import yaml

from keywright.shared.attributes import EXAMPLE, is_named, overlaid
from keywright.shared.cells import normalized, shown, split_phrases
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_json
from keywright.shared.option_layers import LIST_OPTIONS, layer_options
from keywright.shared.options import Options

Encoding = Annotated[str | None, typer.Option(help="The input's text encoding, such as cp1252. Default: UTF-8.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet of a workbook to read, if it has several.")]
Input = Annotated[Path, typer.Argument(help="A CSV, TSV, XLSX, JSON Lines or JSON file.")]

OUTPUT_HELP = "A .jsonl, .csv, .xlsx or .html file."
_PANEL = "Job options"


class _AsTyped(yaml.SafeLoader):
    """Leaves `1.10` and `no` as text; an option that wants a number or a truth value converts its own."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:  # PyYAML would keep the last value and drop the first
                raise _slip(key, "appears twice. Keep one, or put '- ' before each item of a list")
            seen.add(key.value)
        return node

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        node = super().compose_scalar_node(anchor)
        if not node.style and node.value.startswith(("“", "‘")):
            raise _slip(node, "is in curly quotes. Use straight ones")
        if not node.style and node.value.startswith("-") and node.value[1:2].isalpha():
            raise _slip(node, "lacks a space after the dash. Add one, or put it in quotes")
        return node


class _Inline(_AsTyped):
    def compose_node(self, parent: Any, index: Any) -> yaml.Node:
        if self.check_event(yaml.AliasEvent):  # it may come from a form, and aliases can multiply without bound
            raise ValueError("put a text that starts with * in quotes.")
        node = super().compose_node(parent, index)
        # {formal} would read as null, which switches it off.
        if isinstance(index, yaml.ScalarNode) and isinstance(node, yaml.ScalarNode) and not (node.value or node.style):
            raise ValueError(f"{shown(index.value)} has no value. Put a colon, a space and one after it.")
        return node


def _slip(node: yaml.Node, cause: str) -> ValueError:
    return ValueError(f"on line {node.start_mark.line + 1}, {shown(node.value)} {cause}.")


for _tag in ("bool", "int", "float", "timestamp", "value"):
    _AsTyped.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _loader, node: node.value)


def with_options(command: Callable[..., Any], names: Iterable[str] = tuple(Options.model_fields)) -> Callable[..., Any]:
    """Replaces the command's parameter `options` by --spec and a flag for each scalar or list option."""
    flags = [flag for name in names if (flag := _flag(name))]

    @functools.wraps(command)
    def wrapper(*args: Any, spec: Path | None = None, **kwargs: Any) -> Any:
        given = {flag.name: kwargs.pop(flag.name, None) for flag in flags}
        flagged = {name: _flag_value(name, value) for name, value in given.items() if value not in (None, [])}
        base = layer_options(_read_spec(spec)) if spec else None
        return command(*args, options=layer_options(flagged, base), **kwargs)

    own = [p for p in inspect.signature(command, eval_str=True).parameters.values() if p.name != "options"]
    parameters = [*own, _parameter("spec", Path, "A YAML or JSON file of options. Flags beat it.", "FILE"), *flags]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def read_attributes(text: str) -> dict[str, Any]:
    """From a flag or a form's field, in YAML or JSON."""
    remedy = f"Write attributes as in {EXAMPLE}."
    try:
        given = yaml.load(normalized(text), _Inline)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        cause = error if isinstance(error, ValueError) else "it is not valid YAML or JSON."
        raise Refused(f"Cannot read {shown(text)}: {cause} {remedy}") from None
    if not is_named(given):
        raise Refused(f"{shown(text)} is not an object of names and values. {remedy}")
    return given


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


def _read_spec(path: Path) -> Any:
    try:
        text = normalized(path.read_text(encoding="utf-8-sig"))
        spec = parse_json(text) if path.suffix.lower() == ".json" else yaml.load(text, _AsTyped)
    except OSError as error:
        raise Refused(f"Cannot read the spec {path}: {error.strerror}. Check the path.") from None
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise Refused(f"The spec {path} is not valid YAML or JSON in UTF-8: {error}") from None
    return {} if spec is None else spec
