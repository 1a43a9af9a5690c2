import json

import pytest
import typer
from typer.testing import CliRunner

from keywright.scheduler.option_flags import with_options
from keywright.shared.errors import Refused
from keywright.shared.options import Options

app = typer.Typer()


@app.command()
@with_options
def show(options: Options) -> None:
    print(options.model_dump_json(exclude_unset=True))


def parse(*arguments):
    return json.loads(CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout)


def test_only_the_flags_given_are_set():
    assert parse() == {}
    flags = ["--top-p", 0.5, "--seed", 0, "--exclude", "sku,cost", "--exclude", "a, b;c", "--columns", "id=SKU"]
    assert parse(*flags) == {"top_p": 0.5, "seed": 0, "exclude": ["sku", "cost", "a, b", "c"], "columns": {"id": "SKU"}}


def test_flags_beat_the_spec_whose_text_stays_as_typed(tmp_path):
    spec = tmp_path / "spec.yaml"
    spec.write_text("beams: 3\nseed: 4\nkeywords: [1.10, no]\nfields:\n  Title:\n  Price: cost\n")
    fields = {"Title": "Title", "Price": "cost"}
    assert parse("--spec", spec, "--beams", 1) == {"beams": 1, "seed": 4, "keywords": ["1.10", "no"], "fields": fields}


def test_attributes_are_inline_yaml_or_json_and_join_the_spec_by_name(tmp_path):
    (spec := tmp_path / "spec.yaml").write_text("attributes: {formal@1: true, couplet: yes}")
    flags = ["--attributes", "{formal: no, topic: [orbit, 1.10]}", "--attributes", '{"mood": {"weight": 2}}']
    assert parse("--spec", spec, *flags)["attributes"] == {
        "formal": {"value": "no"},
        "couplet": {"value": "yes"},
        "topic": {"value": ["orbit", "1.10"]},
        "mood": {"weight": 2},
    }
    assert "[orbit]" in CliRunner().invoke(app, ["--help"], env={"COLUMNS": "200"}).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("formal", "not an object"),
        ("{formal}", "'formal' has no value"),
        ("{topic: [orbit", "not valid YAML"),
        ("{a: &x [b], c: *x}", "in quotes"),
        ("{topic: [[orbit]]}", "^Option 'attributes', 'topic', 'value': it must be true, false, a label or [^.]*.$"),
        ("{formal: {wieght: 2}}", "^Option 'attributes', 'formal': as an object it has one `value` and a `weight`"),
        ("{formal: {weight: -1}}", "'formal', 'weight': .* or equal to 0.$"),
        (str(dict.fromkeys("abcdefghi", "yes")), "at most 8"),
        ("{formal: yes, formal@1: no}", "names 'formal' twice"),
    ],
)
def test_malformed_attributes_are_refused_plainly(text, cause):
    with pytest.raises(Refused, match=cause):
        parse("--attributes", text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("beem: 3", "no option 'beem'"),
        ("beams: 99", "'beams'.*16"),
        ("- a", "object"),
        ("attributes: [formal]", "object of names and values"),
        ("a: [", "not valid"),
        ("exclude: [cost]\nexclude: [sku]", "line 2, 'exclude' appears twice"),
        ("plan:\n- heading: A\n  fields: a\n  heading: B", "line 4, 'heading' appears twice"),
        ("avoid: [“cheap”]", "curly quotes"),
        ("avoid:\n  -cheap\n  -best", "space after the dash"),
    ],
)
def test_a_bad_spec_is_refused(tmp_path, text, cause):
    (tmp_path / "spec.yaml").write_text(text)
    with pytest.raises(Refused, match=cause):
        parse("--spec", tmp_path / "spec.yaml")
