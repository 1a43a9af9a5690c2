"""YAML in which a repeated key is an error rather than a lost value."""

from typing import Any

import yaml

from keywright.shared.cells import shown


class UniqueKeys(yaml.SafeLoader):
    """Raises ValueError. A key may still replace one that `<<` brings in."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:  # PyYAML would keep the last value and drop the first
                raise slip(key, "appears twice. Keep one, or put '- ' before each item of a list")
            seen.add(key.value)
        return node


def slip(node: yaml.Node, cause: str) -> ValueError:
    return ValueError(f"on line {node.start_mark.line + 1}, {shown(node.value)} {cause}.")
