"""`ticket-assets why`."""

from typing import Annotated

import typer

from ticket_assets.cli.common import (
    PERIOD_HELP,
    AccountOption,
    BrandOption,
    ConfigOption,
    SourceOption,
    TeamOption,
    err,
)

app = typer.Typer()


@app.command()
def why(
    metric: Annotated[
        str,
        typer.Argument(help="tickets_created, first_response, resolution, sla_attainment, escalation_rate or csat."),
    ],
    period: Annotated[str, typer.Option(help=PERIOD_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print every part of every dimension, as JSON.")] = False,
    source: SourceOption = None,
    team: TeamOption = None,
    brand: BrandOption = None,
    account: AccountOption = None,
    config: ConfigOption = None,
) -> None:
    """Rank what moved a figure since the period before."""
    from ticket_assets.cli.why_output import show_json, show_text
    from ticket_assets.config.load import load_settings
    from ticket_assets.report.periods import Period
    from ticket_assets.report.reading import require_marts
    from ticket_assets.report.slices import Slice
    from ticket_assets.report.why.cohorts import published_as_of, read_cohorts
    from ticket_assets.report.why.explanation import explain
    from ticket_assets.report.why.metrics import metric_named
    from ticket_assets.warehouse.client import Warehouse
    from ticket_assets.warehouse.lock import warehouse_lock

    measured, days = metric_named(metric), Period.parse(period)
    settings = load_settings(config)
    time_zone = settings.reporting.time_zone
    with warehouse_lock(settings, err.print, writes=False), Warehouse(settings) as warehouse:
        require_marts(warehouse)
        as_of = published_as_of(warehouse, days, time_zone)
        chosen = Slice.resolve(warehouse, source, team, brand, account)
        cohorts = read_cohorts(warehouse, days, as_of, time_zone, chosen)
    (show_json if as_json else show_text)(explain(cohorts, measured), days, chosen)
