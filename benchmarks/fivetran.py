"""A first build from Fivetran's Zendesk tables, another after 1% of the tickets change, quiet ones, and `why`.

python -m benchmarks.fivetran [TICKETS]
"""

import sys
import tempfile
from pathlib import Path

import duckdb

from benchmarks.measure import measure, measure_run

AS_OF, QUIET_RUNS = "2026-12-01T{hour:02d}:00:00Z", 3
_SETTINGS = "sources: {zendesk: {connector: fivetran, schema: zendesk}}\n"
_QUESTIONS = (("first_response", "2026-10"), ("first_response", "2026-Q3"), ("tickets_created", "2026-Q3"))
_CHANGE = """
    insert into zendesk.ticket_comment by name
    select id * 10 + 9 as id, id as ticket_id, updated_at as created, false as public, 2 as user_id,
        'Handed over.' as body, timestamp '2026-12-01' as _fivetran_synced
    from zendesk.ticket where id % 100 = 0;
    update zendesk.ticket set assignee_id = 2, _fivetran_synced = timestamp '2026-12-01' where id % 100 = 0
"""


def main(tickets: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "tickets.yaml").write_text(_SETTINGS)
        with duckdb.connect(folder / "tickets.duckdb") as db:
            db.execute("set variable tickets = ?", [tickets])
            db.execute(Path(__file__).with_suffix(".sql").read_text())
        measure_run(f"Fivetran, {tickets:,} tickets, first build", folder, "--as-of", AS_OF.format(hour=8))
        with duckdb.connect(folder / "tickets.duckdb") as db:
            db.execute(_CHANGE)
        measure_run("After 1% changed", folder, "--as-of", AS_OF.format(hour=9))
        for hour in range(10, 10 + QUIET_RUNS):
            measure_run("Nothing new, an hour later", folder, "--as-of", AS_OF.format(hour=hour))
        print(f"The report: {(folder / 'report.html').stat().st_size / 1e6:.1f} MB", flush=True)
        for metric, period in _QUESTIONS:
            why = ("why", metric, "--period", period, "--config", folder / "tickets.yaml")
            measure(f"why {metric} --period {period}", "-m", "ticket_assets", *why)
        with duckdb.connect(folder / "tickets.duckdb") as db:
            ((published,),) = db.execute("select count(*) from marts.fct_ticket").fetchall()
        assert published == tickets, f"{published:,} tickets were published"


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
