import pytest

from keywright.scheduler.inputs.samples import DataFile, TrainingData
from keywright.shared.errors import Refused
from keywright.shared.options import Options

MARKDOWN = """---
title: Notes
---
# Harbours

The *ferry* left
for [the island](https://example.invalid).

```
code = "not prose."
```

| a | b |
|---|---|
| 1 | 2 |

- Tom &amp; Ann saw `it`.

> It was late. ![a picture](p.png)
"""


@pytest.fixture
def read(tmp_path):
    def read(name, text, encoding=None, **options):
        (tmp_path / name).write_bytes(text.encode(encoding or "utf-8"))
        data = TrainingData([DataFile(name, tmp_path / name)], Options(**options), encoding, None)
        return list(data), data.skipped

    return read


@pytest.mark.parametrize(
    ("name", "text", "paragraphs"),
    [
        (
            "a.txt",
            "\ufeffThe ferry\r\n  left.\r\n \r\nA well-\r\nknown café.",
            ["The ferry left.", "A well-known café."],
        ),
        ("a.txt", "It left.\nIt sank.\nIt rose.\n", ["It left.", "It sank.", "It rose."]),
        ("a.TXT", f"A title\n{'Long. ' * 30}", ["A title", ("Long. " * 30).strip()]),
        ("a.md", MARKDOWN, ["The ferry left for the island.", "Tom & Ann saw it.", "It was late."]),
        ("a.jsonl", '{"text": "It\\nleft.\\n\\nIt sank."}\n{"text": null}', ["It left.", "It sank."]),
        ("a.csv", 'id,Text\n1,"It left, late."\n', ["It left, late."]),
    ],
)
def test_plain_text_becomes_paragraphs(read, name, text, paragraphs):
    samples, _ = read(name, text)
    assert [(sample.texts, sample.document) for sample in samples] == [((text,), None) for text in paragraphs]


def test_rows_keep_their_references_and_those_left_out_are_counted(read):
    table = "name,sku,references\nZoë,1,Zoë is here.\nAnn,2,\n#REF!,3,Nobody.\n"
    [sample], skipped = read("a.csv", table, "cp1252", exclude=["sku"])
    assert (sample.texts, [fact.value for fact in sample.document.facts]) == (("Zoë is here.",), ["Zoë"])
    assert skipped == {"no references": 1, "spreadsheet error": 1}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", " \n", "'a.txt': There is nothing"),
        ("a.txt", "\0", "--encoding"),
        ("a.csv", "title,text\nA,It left.\n", "only a `text` column"),
        ("a.pdf", "It left.", r"\.txt, \.md"),
    ],
)
def test_useless_files_are_refused_by_name(read, name, text, cause):
    with pytest.raises(Refused, match=cause):
        read(name, text)
