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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("beem: 3", "no option 'beem'"),
        ("beams: 99", "'beams'.*16"),
        ("- a", "object"),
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
