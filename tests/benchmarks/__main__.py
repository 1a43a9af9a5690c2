"""python -m tests.benchmarks COMMAND. Run it on a quiet machine."""

import typer

from tests.benchmarks.attributes import composed, steering_cost
from tests.benchmarks.fudge_paper import couplets, finished_couplet, prefixes, topic, translation
from tests.benchmarks.generation import tables
from tests.benchmarks.paper import lengths, paper
from tests.benchmarks.precision import precision
from tests.benchmarks.reports import long_rows, polarity, prompted, quality
from tests.benchmarks.speed.command import speed

app = typer.Typer(no_args_is_help=True, add_completion=False)
for command in (
    *(speed, tables, quality, prompted, polarity, long_rows, precision, paper, lengths),
    *(topic, couplets, translation, prefixes, finished_couplet, composed, steering_cost),
):
    app.command()(command)

if __name__ == "__main__":
    app()
