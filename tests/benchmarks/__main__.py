"""python -m tests.benchmarks COMMAND. Run it on a quiet machine."""

import typer

from tests.benchmarks.generation import commongen, tables
from tests.benchmarks.paper import lengths, paper

app = typer.Typer(no_args_is_help=True, add_completion=False)
app.command()(commongen)
app.command()(tables)
app.command()(paper)
app.command()(lengths)

if __name__ == "__main__":
    app()
