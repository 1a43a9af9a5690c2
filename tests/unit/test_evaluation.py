import json
import math
import subprocess
import sys
from statistics import fmean

import pytest
import torch
import typer
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics.bleu import BLEU
from transformers import AutoModelForCausalLM, AutoTokenizer
from typer.testing import CliRunner

from keywright.scheduler.commands.evaluate import evaluate
from keywright.scheduler.inputs import open_table
from keywright.scheduler.outputs import write_output
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Failure, Record
from keywright.shared.rows import to_documents
from keywright.workers.evaluation import perplexity, report
from keywright.workers.evaluation.bleu import bleu, self_bleu
from keywright.workers.evaluation.coverage import coverage
from keywright.workers.evaluation.length import length_offset


def documents(*rows, **options):
    return list(to_documents(rows, Options(**options)))


def test_coverage_pools_keywords_and_facts_under_each_rows_match():
    rows = documents(
        {"keywords": ["catch", "art"]},
        {"keywords": ["catch"], "options": {"match": "inflected"}},
        {"rooms": "12", "garage": "no", "city": "Leeds", "note": "sunny", "options": {"paraphrase": ["note"]}},
    )
    assert coverage(rows, ["We caught art.", "We caught it.", "Leeds has 120 rooms and a garage."]) == 3 / 6
    assert math.isnan(coverage(documents({"context": "Once"}), ["upon a time."]))


def test_coverage_imports_nothing_heavy():
    code = "import sys, keywright.workers.evaluation.coverage; sys.exit(bool({'torch', 'sacrebleu'} & {*sys.modules}))"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_bleu_by_hand():
    # 9 of 10 words, 7 of 8 pairs, 5 of 6 triples and 3 of 4 quadruples match, in 10 words against 10.
    texts = ["A b c d e", "f g h i x", "left out"]
    references = [["z", "a B c d e"], ["f g h i j"], []]
    expected = 100 * (9 / 10 * 7 / 8 * 5 / 6 * 3 / 4) ** 0.25
    assert bleu(texts, references) == pytest.approx(expected)
    assert bleu([*texts, ""], [*references, ["k l m n o"]]) == pytest.approx(expected * math.exp(1 - 15 / 10))


@given(st.lists(st.lists(st.sampled_from("abB."), max_size=9).map(" ".join), min_size=2, max_size=6))
def test_self_bleu_equals_scoring_each_text_against_all_the_others(texts):
    metric = BLEU(lowercase=True, max_ngram_order=5, smooth_method="floor", effective_order=True)
    scores = (metric.sentence_score(text, texts[:at] + texts[at + 1 :]).score for at, text in enumerate(texts))
    assert self_bleu(texts) == pytest.approx(fmean(scores))


def test_length_offset_is_a_mean_over_sentences():
    rows = documents({"keywords": "a", "options": {"sentence_length": 4}}, {"keywords": "a"})
    assert length_offset(rows, ["Dr. Li came. She left at six in the morning.", "Not counted."]) == (-1 + 3) / 2


@pytest.fixture(scope="module")
def base(tiny_models):
    return tiny_models.parent / "base"


@pytest.mark.parametrize("width", [1024, 8])
def test_perplexity_equals_a_token_by_token_reckoning(base, width, monkeypatch):
    monkeypatch.setattr(perplexity, "_MAX_TOKENS", width)
    monkeypatch.setenv("KEYWRIGHT_PRECISION", "float32")
    monkeypatch.setenv("KEYWRIGHT_BASE_MODEL_DIR", "/holds/the/writer/not/the/judge")
    model, tokenizer = AutoModelForCausalLM.from_pretrained(base), AutoTokenizer.from_pretrained(base)

    @torch.no_grad()
    def reckoned(context, text):
        history = [0, *tokenizer.encode(context)]
        tokens, losses, end = history + tokenizer.encode(" " + text if context else text), [], len(history)
        for at in range(len(history), len(tokens)):
            if at == end:
                end = min(len(tokens), max(width, at + width // 2))
            logits = model(torch.tensor([tokens[max(0, end - width) : at]])).logits[0, -1]
            losses.append(-logits.log_softmax(0)[tokens[at]].item())
        return math.exp(fmean(losses))

    texts = ["Revenue fell.", "Our team won the match on Saturday, and a ferry left for the island.", "Revenue fell."]
    contexts = ["", "", "She said that the price of the ticket was not high, but"]
    *values, empty = perplexity.Judge(str(base)).perplexities([*texts, ""], [*contexts, "Once"])
    assert values == pytest.approx(list(map(reckoned, contexts, texts)), rel=1e-4)
    assert math.isnan(empty)


def test_a_folder_without_a_model_is_no_judge(tmp_path):
    with pytest.raises(Refused, match="--judge none"):
        perplexity.Judge(str(tmp_path))


def test_a_huge_output_is_sampled_alike_in_any_order(monkeypatch):
    monkeypatch.setattr(report, "BLEU_ROWS", 10)
    rows = documents(*[{"keywords": "a"}] * 40)
    cases = [(row, ["a b c d e"], "a b c d " + "e " * number) for number, row in enumerate(rows)]
    measures = report.evaluate(cases, None, 1)
    assert measures == report.evaluate(reversed(cases), None, 1)
    assert measures["coverage"] == (1, "40 of 40 keywords and facts")
    assert measures["bleu"].basis == "10 rows with references, in a seeded sample of 10 rows"


ROWS = [
    {"id": "-a", "keywords": ["ferry", "island"], "references": ["- A ferry left for the island.", "Ferry, island."]},
    {"id": "007", "keywords": ["garden"], "references": "The garden is large in the summer."},
]
GOOD = Record(id="-a", status="succeeded", text="- A ferry left for the island.", model="m@1")
BAD = Record(id="007", status="failed", model="m@1", error=Failure(code="x", message="Why."), draft="The garden")


@pytest.fixture
def run_eval(tmp_path):
    app = typer.Typer()
    app.command()(evaluate)

    def run_eval(name, records, *flags, rows=ROWS):
        (tmp_path / "in.json").write_text(json.dumps(rows))
        table = open_table(tmp_path / "in.json", Options()) if name != "out.jsonl" and records[0] == GOOD else None
        write_output(tmp_path / name, records, table)
        arguments = [str(tmp_path / name), "--input", str(tmp_path / "in.json"), "--judge", "none", *flags]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    return run_eval


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.xlsx"])
@pytest.mark.parametrize("records", [[GOOD, BAD], [BAD, GOOD]])
def test_the_command_joins_by_id_and_counts_failures_against_the_output(run_eval, name, records):
    measures = json.loads(run_eval(name, records, "--json", "--sentence-length", "5"))
    assert (measures["success_rate"], measures["coverage"], measures["length_offset"]) == (1 / 2, 2 / 3, 2)
    assert measures["bleu"] == pytest.approx(100 * math.exp(1 - 16 / 8))
    assert (measures["self_bleu_5"], measures["perplexity_mean"]) == (None, None)


def test_the_report_says_what_is_absent_and_what_was_sampled(run_eval, base):
    lines = [
        " ".join(line.split())
        for line in run_eval("out.jsonl", [GOOD, BAD], "--judge", str(base), "--sample", "2").splitlines()
    ]
    assert "Coverage 66.7% 2 of 3 keywords and facts" in lines
    assert "Length offset absent no text was given a `sentence_length`" in lines
    assert lines[-1].endswith(f" 2 references, a seeded sample of 3, under {base}")


@pytest.mark.parametrize(
    ("records", "rows", "cause"),
    [
        ([GOOD], ROWS, "no record for the row '007'"),
        ([GOOD, BAD], ROWS[:1], "no row for the record '007'"),
        ([GOOD, BAD, BAD], ROWS, "two records"),
        ([GOOD], [ROWS[0] | {"references": '["cut'}], "'references' is not valid JSON"),
    ],
)
def test_an_output_of_another_input_is_refused(run_eval, records, rows, cause):
    with pytest.raises(Refused, match=cause):
        run_eval("out.jsonl", records, rows=rows)
