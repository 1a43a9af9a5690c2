"""The templates that the HTML output and the web page share."""

from functools import cache
from typing import TYPE_CHECKING

from keywright.scheduler.outputs.highlights import pieces

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> "Environment":
    """`document.html` shows one `record` beside its `document`, if it has one, in the styles of `document.css`."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("keywright.scheduler.outputs")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"pieces": pieces, "thousands": "{:,}".format}
    return environment
