"""`ticket-assets report`."""

from pathlib import Path
from typing import Annotated

import typer

from ticket_assets.cli.common import PERIOD_HELP, BrandOption, ConfigOption, SourceOption, TeamOption, err, out, plain

app = typer.Typer()


@app.command()
def report(
    period: Annotated[str | None, typer.Option(help=PERIOD_HELP)] = None,
    source: SourceOption = None,
    team: TeamOption = None,
    brand: BrandOption = None,
    account: Annotated[
        str | None, typer.Option(metavar="NAME", help="A review to send to this account, with those below it.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="FILE", help="Default: report.html beside the settings, or a name of the slice's own."
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Draw the published marts as one HTML file that opens offline."""
    from ticket_assets.config.load import load_settings
    from ticket_assets.pipeline.report import write_report
    from ticket_assets.report.periods import Period
    from ticket_assets.warehouse.lock import warehouse_lock

    asked = None if period is None else Period.parse(period)
    settings = load_settings(config)
    with warehouse_lock(settings, err.print, writes=False):
        path = write_report(settings, file, asked, source=source, team=team, brand=brand, account=account)
    out.print(plain(f"Report: {path}"))
