"""The marts that `why` reads, loaded in bulk."""

from datetime import datetime

import duckdb
import pandas as pd

from tests.report.marts import _columns
from tests.support.site import Site
from ticket_assets.report.reading import MARTS

AS_OF = datetime.fromisoformat("2026-12-20T12:00")
_USUAL = {"source_name": "desk", "status_conformed": "open", "handled_by": "human", "channel": "email"}


def published(folder, tickets, settings=None, as_of=AS_OF, **marts):
    """Tickets are numbered from 0, in their order."""
    site = Site(folder, settings or {})
    tickets = [{"ticket_pk": f"desk_{number}", "_as_of": as_of, **_USUAL, **row} for number, row in enumerate(tickets)]
    with duckdb.connect(site.settings.resolve(site.settings.warehouse.path)) as database:
        database.execute("create schema marts")
        for mart in MARTS:
            database.execute(f"create table marts.{mart} ({_columns(mart)})")
            if rows := {"fct_ticket": tickets, **marts}.get(mart):
                database.register("given", pd.DataFrame(rows))
                database.execute(f"insert into marts.{mart} by name from given")
    return site
