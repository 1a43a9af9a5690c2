import csv
import io
import json
import re
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keywright.scheduler.inputs import open_table
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.options import Options
from keywright.shared.rows import to_documents

EXPORT = Path(__file__).parents[1] / "cases" / "export.csv"
ROWS = [
    {"city": "Malmö", "price": "1,50", "code": "00417", "note": "windy; cold"},
    {"city": "Leeds", "price": "2,10", "code": "1.10", "note": ""},
]
CLEAN = 'city,price,code,note\nMalmö,"1,50",00417,windy; cold\nLeeds,"2,10",1.10,\n'
SEMICOLONS = 'city;price;code;note\nMalmö;1,50;00417;"windy; cold"\nLeeds;2,10;1.10;\n'
MARKDOWN = "| city | price | code | note |\n|:--|--:|---|---|\n|Malmö|1,50|00417|windy; cold|\n|Leeds|2,10|1.10||\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")

    def read(name, content, encoding=None):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(open_table(folder / name, Options(), encoding))

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("clean.csv", CLEAN),
        ("WINDOWS.CSV", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("mac.csv", CLEAN.replace("\n", "\r")),
        ("semicolons.csv", SEMICOLONS),
        ("hint.csv", "sep=;\n" + SEMICOLONS),
        ("title.csv", "Prices,,,\nExported May\n,,,\n" + CLEAN),
        ("comma-in-title.csv", "Prices, May\n" + SEMICOLONS),
        ("gaps.csv", "\n" + CLEAN.replace("\n", "\n,,,\n\n")),
        ("spare-columns.csv", CLEAN.replace("\n", ",,\n")),
        ("short-row.csv", CLEAN.replace("1.10,", "1.10")),
        ("spaces.csv", 'city , price, code, note\nMalmö , "1,50", 00417, windy; cold\nLeeds, "2,10", 1.10, \n'),
        ("header-again.csv", CLEAN.replace("Leeds", "city,price,code,note\nLeeds")),
        ("header-retyped.csv", CLEAN.replace("Leeds", "City ,Price,Code,Note\nLeeds")),
        ("header-after-gap.csv", CLEAN.replace("Leeds", "\n,,,\ncity,price,code,note\n-,-,-,-\nLeeds")),
        ("captions.csv", "Report:,Prices,,\nExported:,May,,\n" + CLEAN),
        ("ends-in-commas.csv", CLEAN.replace("cold", "cold,").replace("1.10,", "1.10,,")),
        ("zeros-kept.csv", CLEAN.replace("00417", '="00417"').replace("1.10", '"=""1.10"""')),
        ("markdown.txt", MARKDOWN),
        ("tabs.tsv", "city\tprice\tcode\tnote\nMalmö\t1,50\t00417\twindy; cold\nLeeds\t2,10\t1.10\t\n"),
        ("lines.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, ROWS))),
        ("array.json", json.dumps(ROWS, indent=2)),
        ("array.jsonl", json.dumps(ROWS)),
        ("lines.json", "\n".join(map(json.dumps, ROWS))),
    ],
)
def test_files_as_people_save_them(read, name, content):
    assert read(name, content) == list(to_documents(ROWS, Options()))


def test_a_lone_keywords_column_is_not_split_into_columns(read):
    assert [document.keywords for document in read("a.csv", "keywords\na; b\nc; d\n")] == [("a", "b"), ("c", "d")]


@pytest.mark.parametrize("header", ["price, net", "price, net, EUR"])
def test_decimal_commas_and_commas_in_a_header_do_not_part_columns(read, header):
    [document] = read("a.csv", f"name;{header}\nA;1,5\n")
    assert [(fact.label, fact.value) for fact in document.facts] == [("name", "A"), (header, "1,5")]


@pytest.mark.parametrize("cell", ["[-5 C, b]", "• -5 C\n• b", "- -5 C\n- b", '"-5 C", "b"', "“-5 C”; “b”"])
def test_the_marks_of_a_typed_list_are_not_part_of_its_keywords(read, cell):
    assert read("a.jsonl", json.dumps({"keywords": cell}))[0].keywords == ("-5 C", "b")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_read_only_when_named(read, encoding):
    with pytest.raises(Refused, match=r"Line [12] is not UTF-8.*--encoding"):
        read("a.csv", CLEAN.encode(encoding))
    assert read("a.csv", CLEAN.encode(encoding), encoding) == read("a.csv", CLEAN)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "empty"),
        ("a.csv", "id,a\n", "no rows"),
        ("a.csv", 'id,a\n1,"open\n2,b\n', "line 2 is malformed"),
        ("a.csv", "id,a\n1,x\n2,1,200\n", "Line 3 has 3 cells"),
        ("a.csv", "id,a,b\n1,x,y\n2,x", "Line 3 has only 2"),
        ("a.csv", "id,a,b\n1,x,y\nSource: us\n", "Line 3 has only 1"),
        ("a.csv", "name,weight,price\n,kg,$\nx,1.5,20\ny,2,(3)\n", "Line 2 holds units such as 'kg'"),
        ("a.csv", "id,price,note\n1,5,x\n2,1,200,\n", "Line 3 has 4 cells"),
        ("a.csv", "id,a,b\n1,x,y\n,,\nSource: us,,\n", "Line 4 holds the note 'Source: us'"),
        ("a.csv", "name\nSmith, John\nDoe, Jane\n", "Line 1 may be a title"),
        ("a.csv", '"id,a"\n"1,x"\n', "look like whole rows"),
        ("a.csv", "id,a,A\n1,x,y\n", "Two columns"),
        ("a.csv", ",a\n0,x\n", "Column 1 has values but no header"),
        ("a.csv", "Malmö,12.5\nLeeds,13\n", "where headers belong"),
        ("a.csv", "id,a\n1," + "x" * MAX_RAW_ROW_CHARS, "longer than"),
        ("a.jsonl", '{"a": 1}\n{"a": }\n{"a": 3}\n', "line 2"),
        ("a.jsonl", '{"a": 1}\n' * 20_000 + '{"a": "cut', "line 20001"),
        ("a.jsonl", '{"a": 1, "a": 2}', "'a' appears twice"),
        ("a.jsonl", '{"a": ' + "[" * 100_000, "nested too deeply"),
        ("a.jsonl", '{"a": "' + "x" * 2 * MAX_RAW_ROW_CHARS, "longer than"),
        ("a.json", '[{"a": 1}, {"a": 2}', "closing ] is missing"),
        ("a.json", '[{"a": 1} {"a": 2}]', "comma"),
        ("a.json", '[{"a": 1}] [{"a": 2}]', "after the end"),
        ("a.json", "[[1, 2]]", "must be an object"),
        ("a.json", '{"rows": [{"a": 1}]}', "one JSON object"),
        ("a.xls", "PK", "Save the table as"),
        ("a.xlsx", "PK", "not a readable XLSX"),
    ],
    ids=lambda value: value[:20],
)
def test_malformed_files_are_refused_with_the_cause(read, name, content, cause):
    with pytest.raises(Refused, match=cause):
        read(name, content)


SALES = 'region,sales,manager\nNorth,120,"Ann\nLee"\nSouth,95,Bo\n'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SALES + "\nproduct,units,colour\nLamp,4,red\n", "start on line 6.*'product, units, colour'.*own file"),
        (SALES + ",,\nStock,,\nAs of:,May,\n,,\nproduct,units,\nLamp,4,\n", "start on line 6: line 9 reads"),
        (SALES + "\nStock\nproduct,units,colour,size\nLamp,4,red,S\n", "start on line 6: line 7 reads"),
        (SALES + "\nproduct,colour,units\nLamp,red,4\nDesk,oak,2\n", "start on line 6"),
        (SALES + "\nRegion,2023,2024\nEast,4,5\n", "start on line 6"),
        (SALES + "\nid,keywords\na,ferry\n", "start on line 6"),
        (SALES + "region,manager,sales\nEast,Cy,7\n", "start on line 5"),
        (SALES + "\nJune,,\n" + SALES, "Line 6 holds 'June'.*header is on line 7. Remove the title"),
        ("a,b,c,d\nw,x,y,z\ns,t,u,v\n\nteam,lead,,\nOps,Ann,,\n", "start on line 5"),
        ("a,b\n" + "x,1\n" * 500 + "\nteam,size\nOps,4\n", "start on line 503"),
        ("team,size\nOps,4\nLab,6\n\na,b,c,d,e\n" + "v,w,x,y,z\n" * 9, "on line 1, and a second on line 5"),
    ],
    ids=range(11),
)
def test_a_second_table_is_refused_with_its_line(read, content, cause):
    with pytest.raises(Refused, match=cause):
        read("a.csv", content)


@pytest.mark.parametrize(
    "content",
    [
        SALES + "\nEast,7,Cy\nWest,8,Di\n\n\nTotal,230,\n",
        SALES + "\nEast,N/A,Cy\nWest,8,Di\n",
        SALES + "\nEast,not reported,Cy\nWest,8,Di\n",
        SALES + "\nEast,withheld,Bo\nWest,8,Di\n",
        SALES + "\nEast,withheld,Cy\nWest,withheld,Di\n",
        SALES + "\nEast,,Cy\nWest,8,Di\n",
        SALES + "\nEast,7,Manager\nWest,8,Di\n",
        "id,price\np-1,4\np-2,5\n\np-3,ask us\np-4,6\n",
        "item,size\nBoot,8\nShoe,9\n\nShirt,S\nCoat,M\nVest,L\n",
        "name,city,note\nAnn,Leeds,new\nBo,York,old\n\nCy,Bath,\nDi,Hull,\n",
        "name,year\nAnn,1999\nBo,2001\n\nCy,2004\nDi,2010\n",
        "name,price\n\nLamp,4\n\nDesk,ask us\n\nSofa,6\n",
        "keywords\nferry\n\ndata\nharbour\n",
    ],
    ids=range(13),
)
def test_empty_rows_between_groups_make_no_difference(read, content):
    assert read("a.csv", content) == read("a.csv", re.sub("\n+", "\n", content))


def test_a_lone_columns_header_is_skipped_after_an_empty_row(read):
    assert read("a.csv", "keywords\na\n\nkeywords\nb\n") == read("a.csv", "keywords\na\nb\n")


def test_a_row_of_totals_fails_alone(read):
    documents = read("a.csv", 'name,city,sales\nTotal,Paris,5\nSubtotal,,5\nAcme,Leeds,7\nGrand total:,,"$1,200"\n')
    assert [row.problem and row.problem.code for row in documents] == [None, "totals_row", None, "totals_row"]


@pytest.mark.parametrize("first", ["x,kg", ",N/A", ",TBD"])
def test_a_first_row_that_lacks_a_figure_is_not_taken_for_units(read, first):
    assert len(read("a.csv", f"name,weight\n{first}\ny,1\nz,2\n")) == 3


def test_the_head_of_a_table_is_not_judged_as_the_whole(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"a": 1}\n{"a": 2, "cost": 3}\n')
    table = open_table(tmp_path / "a.jsonl", Options(exclude=("cost",)))
    assert [document.id for document in table.head(1)] == ["1"]
    assert table.head(1).digest() != table.digest()


def test_references_are_a_list_or_one_text(tmp_path):
    cells = [["A; b.", "", "C."], '["A; b.", "C."]', "[1] A; b.", None, '["cut']
    (tmp_path / "a.json").write_text(json.dumps([{"keywords": "k", "References": cell} for cell in cells]))
    pairs = list(open_table(tmp_path / "a.json", Options()).with_references())
    assert [texts for _, texts in pairs] == [("A; b.", "C."), ("A; b.", "C."), ("[1] A; b.",), (), ()]
    assert [document.problem and document.problem.code for document, _ in pairs] == [None] * 4 + ["bad_row"]


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Refused, match="No such file"):
        open_table(tmp_path / "a.csv", Options())


def test_a_raw_export_is_refused_until_its_columns_are_chosen():
    with pytest.raises(Refused, match=r"raw export.*'Supplier code'"):
        list(open_table(EXPORT, Options()))
    table = open_table(EXPORT, Options(fields=("Title", "Price"), columns={"id": "SKU"}))
    assert [(document.id, document.problem) for document in table] == [(f"0041{n}", None) for n in range(1, 5)]
    assert "'Title', 'Price'\n  left out:   'Handle'" in table.explain()


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_memory_does_not_grow_with_the_table(tmp_path, name):
    def peak(count):
        rows = [{"id": f"{n:0>100}", "a": "x"} for n in range(count)]
        as_csv = "id,a\n" + "".join(f"{row['id']},x\n" for row in rows)
        (tmp_path / name).write_text(as_csv if name == "a.csv" else json.dumps(rows))
        tracemalloc.start()
        try:
            assert sum(1 for _ in open_table(tmp_path / name, Options())) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(10_000) < 1.5 * peak(2_000)


@given(st.lists(st.tuples(*[st.text(',;|\t\n"\\é1a{] ', max_size=6)] * 2), min_size=1), st.sampled_from(",;\t|"))
def test_every_format_reads_back_what_was_written(read, cells, separator):
    rows = [{"id": f"r{n}", "a": a, "b": b} for n, (a, b) in enumerate(cells)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows([rows[0], *map(dict.values, rows)])
    expected = list(to_documents(rows, Options()))
    assert read("a.csv", text.getvalue()) == expected
    assert read("a.json", json.dumps(rows)) == expected


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'{}[]",:;\t\r\n 1', "id", '"a"', "sep="])), st.sampled_from(["a.csv", "a.jsonl"]))
def test_any_file_is_read_or_refused(read, pieces, name):
    try:
        documents = read(name, "".join(pieces))
    except Refused:
        return
    assert len({document.id for document in documents}) == len(documents) > 0
