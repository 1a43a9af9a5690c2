"""Options as people write them, laid over other options: a row's over the flags, the flags over the spec."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from keywright.shared.attributes import is_named, overlaid
from keywright.shared.cells import NESTED, scalar_text, shown, split_phrases
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_ROW_CHARS, check_bounded
from keywright.shared.options import Options

LIST_OPTIONS = frozenset(
    name
    for name, field in Options.model_fields.items()
    if any(
        get_origin(form) is tuple and str in get_args(form) for form in (field.annotation, *get_args(field.annotation))
    )
)
_PLAINER = {
    "tuple_type": "it must be a list. In YAML, put '- ' before each item",
    "model_type": "it must be an object, such as {fields: [price]}",
}


def layer_options(given: Any, base: Options | None = None) -> Options:
    """`base` with the options in the mapping `given` on top. Raises Refused."""
    if not isinstance(given, Mapping):
        raise Refused('Options are an object of names and values, such as {"beams": 4}.')
    check_bounded(dict(given), "options", MAX_ROW_CHARS)
    layers = base.model_dump(exclude_unset=True) if base else {}
    if is_named(given.get("attributes")):
        given = {**given, "attributes": overlaid(layers.get("attributes", {}), given["attributes"])}
    layers |= {name: _as_list(name, value) if name in LIST_OPTIONS else value for name, value in given.items()}
    try:
        return Options.model_validate(layers)
    except ValidationError as error:
        raise Refused(" ".join(dict.fromkeys(map(_explain, error.errors()[:5])))) from None


def _as_list(name: str, value: Any) -> Any:
    """A list may be written as one text, and `fields` may give a better label to some of its entries only."""
    if isinstance(value, str):
        return split_phrases(value)
    if name == "fields" and isinstance(value, dict):
        value = [value]
    if not isinstance(value, list | tuple):
        return value
    entries = [entry if isinstance(entry, NESTED) else scalar_text(entry) for entry in value]
    if name != "fields" or not any(isinstance(entry, dict) for entry in entries):
        return entries
    labels = (entry if isinstance(entry, dict) else {str(entry): None} for entry in entries)
    return {header: label or header for entry in labels for header, label in entry.items()}


def _explain(error: ErrorDetails) -> str:
    name = str(error["loc"][0]) if error["loc"] else "options"
    if error["type"] != "extra_forbidden" or len(error["loc"]) > 1:
        steps = [f"item {step + 1}" if isinstance(step, int) else shown(step) for step in error["loc"][1:]]
        place = ", ".join([shown(name), *(steps if name in ("plan", "attributes") else ())])
        return f"Option {place}: {_PLAINER.get(error['type'], error['msg'].removeprefix('Value error, '))}."
    close = get_close_matches(name[:60].lower(), Options.model_fields, n=1)
    remedy = f"Did you mean {close[0]!r}?" if close else f"The options are: {', '.join(Options.model_fields)}."
    return f"There is no option {shown(name)}. {remedy}"
