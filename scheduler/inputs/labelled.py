"""A discriminator's training data: tables of `text` and `label`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from keywright.scheduler.inputs.samples import DataFile
from keywright.scheduler.inputs.table import WORKBOOKS, open_table
from keywright.shared.cells import BadRow, cell_lines, cell_text, name_key, shown
from keywright.shared.columns import listed
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.training import Sample

MAX_LABELS = 50
MAX_LABEL_CHARS = 200
_COLUMNS = ("text", "label")


class LabelledData:
    """Iterate once. Raises Refused, at the latest after the last row."""

    def __init__(self, files: Sequence[DataFile], encoding: str | None, sheet: str | None) -> None:
        self._files, self._encoding, self._sheet = files, encoding, sheet
        self.skipped: Counter[str] = Counter()  # rows, by reason
        self._labels: dict[str, str] = {}  # name key -> as first spelt

    def __iter__(self) -> Iterator[Sample]:
        for file in self._files:
            try:
                yield from self._read(file.path)
            except Refused as refusal:
                raise Refused(f"{shown(Path(file.name).name)}: {refusal}") from None
        if len(self._labels) < 2:
            found = f"only the label {listed(self._labels.values())}" if self._labels else "no text with a label"
            raise Refused(f"The data has {found}. A discriminator tells labels apart, so give texts for at least 2.")

    def _read(self, path: Path) -> Iterator[Sample]:
        sheet = self._sheet if path.suffix.lower() in WORKBOOKS else None
        missing, first = list(_COLUMNS), None
        for headers, cells in open_table(path, Options(), self._encoding, sheet).rows():
            first = first or headers
            named = dict(zip(map(name_key, headers), cells, strict=False))
            if len(named) < len(headers):
                _refuse_repeats(headers)
            if missing:
                missing = [column for column in missing if column not in map(name_key, headers)]
            if sample := self._sample(named.get("text"), named.get("label")):
                yield sample
        if first is None:
            raise Refused("There are no rows. Give a `text` and a `label` in each.")
        if missing:
            raise Refused(
                f"There is no {' or '.join(f'`{column}`' for column in missing)} column, only: {listed(first)}. "
                "Head the examples `text`, and what each is an example of `label`."
            )

    def _sample(self, text_cell: Any, label_cell: Any) -> Sample | None:
        try:
            text, label = cell_lines(text_cell, "text"), cell_text(label_cell, "label")
        except BadRow as bad:
            reason = bad.code.replace("_", " ")
        else:
            if text and 0 < len(label) <= MAX_LABEL_CHARS:
                return Sample(texts=(text,), label=self._spelling(label))
            reason = "no text" if not text else "label too long" if label else "no label"
        self.skipped[reason] += 1
        return None

    def _spelling(self, label: str) -> str:
        spelling = self._labels.setdefault(name_key(label), label)
        if len(self._labels) > MAX_LABELS:
            raise Refused(
                f"There are over {MAX_LABELS} labels, such as {listed(list(self._labels.values())[:3])}. "
                "Merge the rare ones, or check that `label` heads the right column."
            )
        return spelling


def _refuse_repeats(headers: Sequence[str]) -> None:
    counts = Counter(map(name_key, headers))
    for column in _COLUMNS:
        if counts[column] > 1:
            raise Refused(f"Two columns are both called `{column}`. Rename or remove one.")
