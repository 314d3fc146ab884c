"""Runs the page's queries over one slice of the marts."""

from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from ticket_assets.errors import InputError
from ticket_assets.extract.times import naive_utc, utc_now
from ticket_assets.report.choices import ALL_TIME, DAWN, choices
from ticket_assets.report.periods import Period, first_day_read
from ticket_assets.report.rates import SOURCE_RATES
from ticket_assets.report.slices import Slice
from ticket_assets.report.weeks import hour_sql, monday_of
from ticket_assets.report.why import cohorts
from ticket_assets.warehouse.client import Warehouse

Rows = list[dict[str, Any]]
MARTS = (*cohorts.MARTS, "fct_ticket_sla")
LISTED = 8
_MEASURED_WEEKS = 52
"""How far back the weekly medians and rates go, unless a period is asked for."""
_QUERIES = Path(__file__).with_name("queries")


def require_marts(warehouse: Warehouse) -> None:
    published = warehouse.columns("marts")
    if not set(MARTS) <= set(published) or "first_breached_at_utc" not in published["fct_ticket"]:
        raise InputError("Nothing has been published yet by this release. Use `ticket-assets run` first.")


class Reader:
    def __init__(self, warehouse: Warehouse, time_zone: str, chosen: Slice, asked: Period | None) -> None:
        self._warehouse, self.time_zone, self.chosen = warehouse, time_zone, chosen
        condition, self._parameters = chosen.condition("published")
        self._parts = {name: warehouse.name("marts", name) for name in MARTS} | {"chosen": condition} | SOURCE_RATES
        self.every_source = {row["source_name"]: row for row in self._records("sources")}
        self.sources = sorted(name for name, row in self.every_source.items() if row["chosen_tickets"])
        self.as_of: datetime = max((row["as_of"] for row in self.every_source.values()), default=naive_utc(utc_now()))
        self.choices = choices(asked, self.as_of, time_zone)[: 1 if chosen.account else None]
        # A customer is not told how the desk is divided.
        self.scopes = ["", *self.sources] if len(self.sources) > 1 and not chosen.account else [""]
        self.weeks = range(min(one.weeks.start for one in self.choices), max(one.weeks.stop for one in self.choices))
        self._measured_weeks = self.weeks if asked else self.weeks[-_MEASURED_WEEKS:]
        self.windows = {(one.name, False): one.now for one in self.choices}
        self.windows |= {(one.name, True): one.before for one in self.choices if one.before}
        self._parts |= self._query_parts()

    def rows(self, query: str) -> Rows:
        return self._records("tickets", "outcomes", query)

    def scopes_of(self, source: str) -> list[str]:
        """Those that a source's tickets count in."""
        return ["", source] if source in self.scopes else [""]

    def first_created_at(self, scope: str) -> datetime:
        """When the records of a scope's sources begin, whatever the slice."""
        firsts = (self.every_source[name]["first_created_at"] for name in ([scope] if scope else self.sources))
        return min(filter(None, firsts), default=self.as_of)

    def day_before_start(self, scope: str) -> date:
        """The last day that a `start_date` cut off, of the sources that have no older tickets."""
        settings, names = self._warehouse.engine.settings, [scope] if scope else self.sources
        starts = (first_day_read(settings, name, self.first_created_at(name), self.time_zone) for name in names)
        return max((start - timedelta(days=1) for start in starts if start > date.min), default=date.min)

    def _records(self, *names: str) -> Rows:
        sql = "".join((_QUERIES / f"{name}.sql").read_text(encoding="utf-8") for name in names)
        return self._warehouse.records(sql.format(**self._parts), *self._parameters)

    def _query_parts(self) -> dict[str, str]:
        engine = self._warehouse.engine
        drawn = Period(monday_of(self._measured_weeks.start), monday_of(self.weeks.stop) - timedelta(days=1))
        windows = [
            ("weeks", False, drawn.windows(self.as_of, self.time_zone)[1]._replace(seen_at=ALL_TIME.seen_at)),
            *((name, is_before, window) for (name, is_before), window in self.windows.items()),
        ]
        since = min(max(DAWN, self.first_created_at("")), self.as_of)
        return {
            "windows": "\n    union all ".join(
                f"select '{name}' as period_name, {str(is_before).lower()} as is_before, "
                + ", ".join(f"{self._literal(instant)} as {column}" for column, instant in window._asdict().items())
                for name, is_before, window in windows
            ),
            "window_numbers": " ".join(
                f"when period_name = '{name}' and {'' if is_before else 'not '}is_before then {number}"
                for number, (name, is_before) in enumerate(self.windows)
            ),
            "window_count": str(len(self.windows)),
            "scopes": "select true as is_total" + (" union all select false" if len(self.scopes) > 1 else ""),
            "dawn": self._literal(DAWN),
            "listed": str(LISTED),
            "reasons": engine.array_text.format("escalation_reasons"),
        } | {
            f"{event}_hour": hour_sql(engine.epoch_seconds.format(f"{event}_at_utc"), self.time_zone, since, self.as_of)
            for event in ("created", "resolved", "started", "ended")
        }

    def _literal(self, instant: datetime) -> str:
        return f"cast('{instant.isoformat(' ')}' as {self._warehouse.engine.types['timestamp']})"
