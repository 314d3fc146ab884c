"""What every command shares."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

ConfigOption = Annotated[
    Path | None, typer.Option("--config", help="The settings. Default: $TICKET_ASSETS_CONFIG, else ./tickets.yaml.")
]
PERIOD_HELP = "A month (2026-10), a quarter (2026-Q4), or FROM..TO."
SourceOption = Annotated[str | None, typer.Option("--source", help="Only this source's tickets.")]
TeamOption = Annotated[str | None, typer.Option("--team", help="Only the tickets now with this team: a name or id.")]
BrandOption = Annotated[str | None, typer.Option("--brand", help="Only this brand's tickets.")]
AccountOption = Annotated[
    str | None, typer.Option("--account", help="Only the tickets of this account and those below it: a name or id.")
]

_STYLES = {"passed": "green", "completed": "green", "failed": "red", "warning": "yellow", "checkpoint": "yellow"}

# Users' text stays text: no markup, and no line is wrapped in the middle of a path.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def plain(text: object, style: str = "") -> Text:
    """Text that cannot move the cursor or change the terminal."""
    return Text(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", str(text)), style)


def show_error(message: str) -> None:
    err.print(Text("Error: ", "bold red") + plain(message))


def show_warning(message: str) -> None:
    err.print(Text("Warning: ", "yellow") + plain(message))


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    listed = list(rows)
    for index, heading in enumerate(headings):
        numeric = bool(listed) and isinstance(listed[0][index], int)
        table.add_column(heading, justify="right" if numeric else "left", overflow="fold")
    for row in listed:
        table.add_row(
            *(f"{cell:,}" if isinstance(cell, int) else plain(cell, _STYLES.get(str(cell), "")) for cell in row)
        )
    if listed:
        out.print(table, soft_wrap=False)
        out.print()
