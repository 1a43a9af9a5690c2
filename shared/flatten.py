"""Facts from a cell or from `data`: one for each value, however the values are nested."""

from collections.abc import Iterator
from typing import Any

from keywright.shared.cells import NESTED, BadRow, cell_text, one_line, shown
from keywright.shared.limits import MAX_NESTING, MAX_ROW_CHARS
from keywright.shared.records import Fact

_DATA_FORMS = "`data` is an object of labels and values, or a list of [subject, label, value]."


def data_entries(data: Any) -> Iterator[tuple[str, Any, str | None]]:
    """Each field of `data`, with its value and the subject that it is said of."""
    if isinstance(data, dict):
        yield from ((_label(label), value, None) for label, value in data.items())
        return
    if not isinstance(data, list | tuple):
        raise BadRow("bad_row", _DATA_FORMS)
    for triple in data:
        if not isinstance(triple, list | tuple) or len(triple) != 3:
            raise BadRow("bad_row", _DATA_FORMS)
        yield _label(triple[1]), triple[2], cell_text(triple[0], "data") or None


def facts_of(field: str, label: str, value: Any, about: str | None = None, depth: int = 0) -> Iterator[Fact]:
    if len(label) > MAX_ROW_CHARS:  # at once, since each value beneath it would hold a copy
        raise BadRow("too_large", f"The label {shown(label)} is too long. Shorten it.")
    if not isinstance(value, NESTED):
        if text := cell_text(value, field):
            yield Fact(field=field, label=label, value=text, about=about)
    elif depth == MAX_NESTING:
        raise BadRow("too_large", f"{shown(field)} is nested more than {MAX_NESTING} levels deep. Flatten it.")
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from facts_of(field, f"{label} {_label(key)}", part, about, depth + 1)
    else:
        for part in value:
            yield from facts_of(field, label, part, about, depth + 1)


def _label(key: Any) -> str:
    label = cell_text(key, "A label") or (one_line(key) if isinstance(key, str) else "")
    if not label:
        raise BadRow("bad_row", "A fact has an empty label. Name it.")
    return label
