import json
from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.inputs import open_table
from keywright.scheduler.option_flags import Encoding, Sheet, with_options
from keywright.scheduler.outputs.reading import texts_beside_rows
from keywright.scheduler.pipeline import compute
from keywright.shared.options import Options

DEFAULT_JUDGE = "openai-community/gpt2-large"

_SHOWN_AS = {
    "success_rate": ("Success rate", ".1%"),
    "coverage": ("Coverage", ".1%"),
    "bleu": ("BLEU", ".1f"),
    "self_bleu_5": ("Self-BLEU-5", ".1f"),
    "length_offset": ("Length offset", "+.2f"),
    "perplexity_median": ("Median perplexity", ",.1f"),
    "perplexity_mean": ("Mean perplexity", ",.1f"),
    "reference_perplexity_median": ("References' median", ",.1f"),
}


@with_options
def evaluate(
    output: Annotated[Path, typer.Argument(help="A .jsonl, .csv or .xlsx file that `run` or `results` wrote.")],
    input: Annotated[Path, typer.Option(help="The table that it was written from.", show_default=False)],
    options: Options,
    encoding: Encoding = None,
    sheet: Sheet = None,
    judge: Annotated[
        str, typer.Option(metavar="MODEL", help="A hub name or a folder, for perplexity; `none` skips it.")
    ] = DEFAULT_JUDGE,
    sample: Annotated[int, typer.Option(min=1, help="The most texts, and references, that the judge reads.")] = 1_000,
    as_json: Annotated[bool, typer.Option("--json", help="Print the measures as one line of JSON.")] = False,
) -> None:
    """Measure an output: coverage, BLEU, perplexity, variety and sentence length. Give it the options of the run."""
    cases = texts_beside_rows(output, open_table(input, options, encoding, sheet))
    measures = compute.evaluator()(cases, None if judge.lower() == "none" else judge, sample)
    if as_json:
        values = {name: measure.value for name, measure in measures.items()}
        typer.echo(json.dumps(values | {"basis": {name: measure.basis for name, measure in measures.items()}}))
        return
    for name, (value, basis) in measures.items():
        label, form = _SHOWN_AS[name]
        typer.echo(f"{label:<19}{'absent' if value is None else format(value, form):>8}  {basis}")
