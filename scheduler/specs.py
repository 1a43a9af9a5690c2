"""Options as people type them in YAML or JSON: a spec file, or the attributes of a flag or a form's field."""

from pathlib import Path
from typing import Any

import yaml

from keywright.shared.attributes import EXAMPLE, is_named
from keywright.shared.cells import normalized, shown
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_json
from keywright.shared.strict_yaml import UniqueKeys, slip


class _AsTyped(UniqueKeys):
    """Leaves `1.10` and `no` as text; an option that wants a number or a truth value converts its own."""

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        node = super().compose_scalar_node(anchor)
        if not node.style and node.value.startswith(("“", "‘")):
            raise slip(node, "is in curly quotes. Use straight ones")
        if not node.style and node.value.startswith("-") and node.value[1:2].isalpha():
            raise slip(node, "lacks a space after the dash. Add one, or put it in quotes")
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


for _tag in ("bool", "int", "float", "timestamp", "value"):
    _AsTyped.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _loader, node: node.value)


def read_spec(path: Path) -> Any:
    try:
        text = normalized(path.read_text(encoding="utf-8-sig"))
        spec = parse_json(text) if path.suffix.lower() == ".json" else yaml.load(text, _AsTyped)
    except OSError as error:
        raise Refused(f"Cannot read the spec {path}: {error.strerror}. Check the path.") from None
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise Refused(f"The spec {path} is not valid YAML or JSON in UTF-8: {error}") from None
    return {} if spec is None else spec


def read_attributes(text: str) -> dict[str, Any]:
    remedy = f"Write attributes as in {EXAMPLE}."
    try:
        given = yaml.load(normalized(text), _Inline)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        cause = error if isinstance(error, ValueError) else "it is not valid YAML or JSON."
        raise Refused(f"Cannot read {shown(text)}: {cause} {remedy}") from None
    if not is_named(given):
        raise Refused(f"{shown(text)} is not an object of names and values. {remedy}")
    return given
