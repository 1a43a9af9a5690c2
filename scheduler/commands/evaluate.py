import json
from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.option_flags import Encoding, Sheet, with_options
from keywright.shared.options import Options

DEFAULT_JUDGE = "openai-community/gpt2-large"
DEFAULT_READER = "google/flan-t5-base"

_SHOWN_AS = {
    "success_rate": ("Success rate", ".1%"),
    "coverage": ("Coverage", ".1%"),
    "bleu": ("BLEU", ".1f"),
    "self_bleu_5": ("Self-BLEU-5", ".1f"),
    "length_offset": ("Length offset", "+.2f"),
    "read_back": ("Read back", ".1%"),
    "read_back_plain": ("  control, plain", ".1%"),
    "read_back_shifted": ("  control, shifted", ".1%"),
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
    reader: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help=f"The same for read-back. Default: {DEFAULT_READER}, if there is a judge."),
    ] = None,
    sample: Annotated[int, typer.Option(min=1, help="The most texts, and references, that a model reads.")] = 1_000,
    as_json: Annotated[bool, typer.Option("--json", help="Print the measures as one line of JSON.")] = False,
) -> None:
    """Measure an output: coverage, read-back, BLEU, perplexity, variety and length. Give it the run's options."""
    from keywright.scheduler.inputs import open_table
    from keywright.scheduler.outputs.reading import texts_beside_rows
    from keywright.scheduler.pipeline import compute

    cases = texts_beside_rows(output, open_table(input, options, encoding, sheet))
    reader = reader or (DEFAULT_READER if _model(judge) else "none")
    measures = compute.evaluator()(cases, _model(judge), sample, _model(reader))
    if as_json:
        values = {name: measure.value for name, measure in measures.items()}
        typer.echo(json.dumps(values | {"basis": {name: measure.basis for name, measure in measures.items()}}))
        return
    for name, (value, basis) in measures.items():
        label, form = _SHOWN_AS[name]
        typer.echo(f"{label:<19}{'absent' if value is None else format(value, form):>8}  {basis}")


def _model(name: str) -> str | None:
    return None if name.lower() == "none" else name
