"""The `keywright` command. A command imports what is heavy only when it runs."""

import atexit
import gc
import sys

import typer

from keywright.scheduler.commands.check import check
from keywright.scheduler.commands.evaluate import evaluate
from keywright.scheduler.commands.jobs import job_commands
from keywright.scheduler.commands.models import models
from keywright.scheduler.commands.pool import pool
from keywright.scheduler.commands.run import run
from keywright.scheduler.commands.serve import serve
from keywright.scheduler.commands.train import train
from keywright.shared.errors import Refused

app = typer.Typer(
    help="Turns a table of records into documents that hold every mandatory keyword and fact.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(run)
app.command()(check)
app.command("eval")(evaluate)
app.command()(serve)
app.command()(pool)
app.add_typer(job_commands)
app.add_typer(train, name="train")
app.add_typer(models, name="models")


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and little garbage
    atexit.register(gc.freeze)  # spares the collections at exit
    try:
        app(prog_name="keywright")
    except Exception as refusal:
        from keywright.shared.outage import Unavailable

        if not isinstance(refusal, Refused | Unavailable):
            raise
        typer.echo(f"keywright: {refusal}", err=True)
        sys.exit(2)


if __name__ == "__main__":
    main()
