"""Rows become documents. A fault in one row fails that row; a fault in the table refuses the job."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import islice, tee
from typing import Any

from keywright.shared.cells import (
    NESTED,
    BadRow,
    cell_json,
    cell_lines,
    cell_phrases,
    cell_text,
    cell_texts,
    is_text,
    name_key,
    scalar_text,
    shown,
)
from keywright.shared.columns import COLUMN_OPTIONS, FactColumn, Layout, listed
from keywright.shared.errors import Refused
from keywright.shared.flatten import data_entries, facts_of
from keywright.shared.limits import MAX_COLUMNS, MAX_ID_CHARS, MAX_ROW_CHARS, MAX_ROW_ITEMS
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options
from keywright.shared.plan import parts
from keywright.shared.records import Document, Fact, Failure

Row = tuple[tuple[str, ...], Sequence[Any]]  # the headers, and a cell for each


class Totals(list[Any]):
    """The cells of a row that sums up other rows."""


def to_documents(rows: Iterable[Mapping[str, Any]], options: Options) -> Iterator[Document]:
    """One document for each row. Raises Refused, at the latest after the last row."""
    return RowReader(options).read(_as_row(row, number) for number, row in enumerate(rows, 1))


def _as_row(row: Any, number: int) -> Row:
    if not isinstance(row, Mapping):
        raise Refused(f'Row {number} is not an object. Write each row as {{"label": "value", ...}}.')
    return tuple(row), list(row.values())


class RowReader:
    """One pass over one table."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._layout = lru_cache(maxsize=256)(self._new_layout)
        self._known: dict[str, str] = {}  # name key -> the column or field as typed
        self._unmet_facts = {name_key(name): name for name in _fact_names(options)}
        columns = (*options.fields, *options.exclude, *options.columns.values())
        self._unmet_columns = {name_key(name): name for name in columns}

    def read(self, rows: Iterable[Row]) -> Iterator[Document]:
        number = 0
        # An unnamed database spills to a temporary file, so that memory does not grow with the table.
        with closing(sqlite3.connect("", check_same_thread=False)) as ids:
            ids.execute("CREATE TABLE seen (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID")
            for number, (headers, cells) in enumerate(rows, 1):
                layout = self._layout(headers)
                row_id = _row_id(layout, cells, number)
                if not ids.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (row_id, number)).rowcount:
                    [first] = ids.execute("SELECT number FROM seen WHERE id = ?", (row_id,)).fetchone()
                    raise Refused(f"Rows {first} and {number} repeat the id {shown(row_id)}. Give each its own id.")
                try:
                    yield self._document(row_id, layout, cells)
                except BadRow as bad:
                    yield Document(id=row_id, options=self._options, problem=Failure(code=bad.code, message=str(bad)))
        if not number:
            raise Refused("The input has no rows. Give it at least one, under the header if it has one.")
        self._refuse_unmet_names()

    def read_with_references(self, rows: Iterable[Row]) -> Iterator[tuple[Document, tuple[str, ...]]]:
        """Unreadable references are none, and become their document's problem."""
        for_documents, for_references = tee(rows)
        for document, (headers, cells) in zip(self.read(for_documents), for_references, strict=True):
            layout, references = self._layout(headers), tuple[str, ...]()
            try:
                if (position := layout.parts.get("references")) is not None:
                    references = cell_texts(cells[position], layout.headers[position])
            except BadRow as bad:
                document = document.model_copy(update={"problem": Failure(code=bad.code, message=str(bad))})
            yield document, references

    def _new_layout(self, headers: tuple[str, ...]) -> Layout:
        layout = Layout(headers, self._options)
        for header in layout.headers:
            self._meet_column(header)
        for column in layout.facts:
            self._meet_fact(column.field, column.label)
        return layout

    def _meet_column(self, name: str) -> None:
        key = name_key(name)
        self._unmet_columns.pop(key, None)
        if len(self._known) < MAX_COLUMNS:
            self._known.setdefault(key[:MAX_ID_CHARS], name[:MAX_ID_CHARS])

    def _meet_fact(self, field: str, label: str) -> None:
        for name in (field, label):
            self._unmet_facts.pop(name_key(name), None)

    def _refuse_unmet_names(self) -> None:
        known = f"The columns are: {listed(self._known.values())}."
        if self._unmet_columns:
            names = listed(self._unmet_columns.values())
            raise Refused(f"`fields`, `exclude` or `columns` names {names}, but there is no such column. {known}")
        if self._unmet_facts:
            names = listed(self._unmet_facts.values())
            raise Refused(f"`subject`, `paraphrase` or `plan` names {names}, which is not among the facts. {known}")

    def _document(self, row_id: str, layout: Layout, cells: Sequence[Any]) -> Document:
        if isinstance(cells, Totals):
            raise BadRow("totals_row", "This is a row of totals. Remove it, or rename it if it is to have a document.")
        options = self._options
        try:
            if (own_options := _structured(layout, cells, "options")) is not None:
                options, layout = _row_options(own_options, options, layout)
        finally:  # a raw export is refused even if its rows have faults of their own
            layout.refuse_raw_export(cells)
        part = {name: (cells[position], layout.headers[position]) for name, position in layout.parts.items()}
        keywords = _phrases(part.get("keywords"), (*options.keywords, *_planned(options, "keywords")))
        avoid = _phrases(part.get("avoid"), options.avoid)
        context = cell_lines(*part["context"]) if "context" in part else ""
        facts = list(islice(_column_facts(layout, cells), MAX_ROW_ITEMS + 1))
        facts += islice(self._data_facts(layout, cells), MAX_ROW_ITEMS + 1)
        _check_size(facts, (*keywords, *avoid), context)
        if options.subject or options.paraphrase or options.plan:
            options = _with_field_names(options, facts, layout, own_options or {})
        return Document(id=row_id, keywords=keywords, avoid=avoid, context=context, facts=tuple(facts), options=options)

    def _data_facts(self, layout: Layout, cells: Sequence[Any]) -> Iterator[Fact]:
        data = _structured(layout, cells, "data")
        for field, value, about in data_entries(data) if data is not None else ():
            self._meet_column(field)
            key = name_key(field)
            if key not in layout.excluded:
                label = layout.labels.get(key) or field
                self._meet_fact(field, label)
                yield from facts_of(field, label, value, about)


def _row_id(layout: Layout, cells: Sequence[Any], number: int) -> str:
    cell = cells[layout.parts["id"]] if "id" in layout.parts else None
    text = "" if isinstance(cell, NESTED) else scalar_text(cell).strip()
    if isinstance(cell, NESTED) or len(text) > MAX_ID_CHARS or not is_text(text):
        raise Refused(f"The id of row {number} must be a number or plain text of at most {MAX_ID_CHARS} characters.")
    return text or str(number)


def _structured(layout: Layout, cells: Sequence[Any], part: str) -> Any:
    """The object or list in the `data` or `options` cell, or None."""
    if part not in layout.parts:
        return None
    cell, header = cells[layout.parts[part]], layout.headers[layout.parts[part]]
    if isinstance(cell, NESTED):
        return cell
    text = cell_text(cell, header)
    if text.startswith(("{", "[")):
        return cell_json(cell, header)
    # An export's own "Options" or "Data" column, which `fields` did not ask for.
    if not text or (layout.chosen and name_key(header) == part):
        return None
    raise BadRow(
        "bad_options" if part == "options" else "bad_row",
        f"The column {shown(header)} is reserved for a JSON object, but holds {shown(text)}. "
        "If it is a fact, name it in `fields`; if not, in `exclude`.",
    )


def _row_options(given: Any, base: Options, layout: Layout) -> tuple[Options, Layout]:
    try:
        options = layer_options(given, base)
        if given.keys() & COLUMN_OPTIONS:
            layout = Layout(layout.headers, options)
    except Refused as refusal:
        raise BadRow("bad_options", str(refusal)) from None
    return options, layout


def _phrases(cell: tuple[Any, str] | None, shared: tuple[str, ...]) -> tuple[str, ...]:
    own = cell_phrases(*cell) if cell else []
    return tuple(dict.fromkeys(own + cell_phrases(shared, "options") if shared else own))


def _column_facts(layout: Layout, cells: Sequence[Any]) -> Iterator[Fact]:
    for position, field, label in layout.facts:
        if field:
            yield from facts_of(field, label, cells[position])
        elif scalar_text(cells[position]).strip():
            raise Refused(
                f"Column {position + 1} has values but no header. Name it, choose others with `fields`, "
                "or remove the first row if it is a title."
            )


def _check_size(facts: list[Fact], phrases: tuple[str, ...], context: str) -> None:
    if len(facts) + len(phrases) > MAX_ROW_ITEMS:
        raise BadRow("too_large", f"The row has over {MAX_ROW_ITEMS} facts and phrases. Split it into several rows.")
    size = len(context) + sum(map(len, phrases))
    size += sum(len(fact.field) + len(fact.label) + len(fact.value) + len(fact.about or "") for fact in facts)
    if size > MAX_ROW_CHARS:
        raise BadRow("too_large", f"The row is too long: {size:,} characters, over {MAX_ROW_CHARS:,}. Shorten it.")


def _fact_names(options: Options) -> tuple[str, ...]:
    return (*options.paraphrase, *filter(None, [options.subject]), *_planned(options, "fields"))


def _planned(options: Options, what: str) -> list[str]:
    return [name for part in parts(options.plan) for name in getattr(part, what)]


def _with_field_names(options: Options, facts: list[Fact], layout: Layout, own: Mapping[str, Any]) -> Options:
    """Options whose `subject` and `paraphrase` spell each field exactly as its facts do."""
    entries: list[FactColumn | Fact] = [*layout.facts, *facts]
    fields = {name_key(name): entry.field for entry in entries for name in (entry.label, entry.field)}
    named = {"subject": [options.subject] if options.subject else [], "paraphrase": options.paraphrase}
    named["plan"] = _planned(options, "fields")
    for option in sorted(named.keys() & own.keys()):
        if unknown := [name for name in named[option] if name_key(name) not in fields]:
            raise BadRow("bad_options", f"`{option}` names {listed(unknown)}, which is not among the row's facts.")
    spelled = {option: tuple(fields.get(name_key(name), name) for name in names) for option, names in named.items()}
    update = {"subject": next(iter(spelled["subject"]), None), "paraphrase": spelled["paraphrase"]}
    return options.model_copy(update={option: value for option, value in update.items() if value})
