"""Small marts, written row by row in the shape of their contracts, with no dbt build."""

import json
import re
from datetime import datetime, timedelta
from itertools import chain, groupby

import yaml

from tests.support.site import ROOT, Site
from ticket_assets.report.reading import MARTS
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.engines.base import Engine

AS_OF = datetime.fromisoformat("2026-12-02T12:00")  # a Wednesday; the last 4 weeks start on Monday 9 November
HOSTILE = "</script><img src=x onerror=\"document.title='ran'\"><!-- $plotly {listed} %s &amp;"
HOSTILE_THEME = "<a href='#x'>b</a>&lt;"


def ticket(pk, created, resolved=None, **columns):
    source, number = pk.split("_")
    keys = {"ticket_pk": pk, "source_name": source, "external_id": number}
    times = {"created_at_utc": created, "resolved_at_utc": resolved, "_as_of": AS_OF}
    usual = {"channel": "email", "priority_conformed": "normal", "account_match_method": "unresolved"}
    usual |= {"handled_by": "human"}
    if (minutes := columns.get("first_response_minutes_calendar")) is not None:
        times["first_response_at_utc"] = datetime.fromisoformat(created) + timedelta(minutes=minutes)
    return {**keys, **times, **usual, "status_conformed": "resolved" if resolved else "open", **columns}


def timed(first_response, resolution=None):
    return {"first_response_minutes_calendar": first_response, "total_resolution_minutes_calendar": resolution}


def judged(first_response, resolution, escalated, next_response=False):
    names = ("sla_first_response_breached", "sla_resolution_breached", "is_escalated", "is_sla_breached")
    verdicts = (first_response, resolution, escalated, bool(first_response or resolution or next_response))
    return dict(zip(names, verdicts, strict=True))


def of_account(key, method):
    return {"account_pk": key, "account_match_method": method}


def clock(pk, state, due):
    return {"sla_pk": f"{pk}_{state}", "ticket_pk": pk, "metric": "resolution", "state": state, "due_at_utc": due}


# The source `bare` knows nothing of SLAs, escalation, themes, accounts or resolution times.
TICKETS = [
    ticket("desk_1", "2026-11-08 23:59:59", "2026-11-09", **timed(1000, 1), **judged(True, False, False), theme="bug"),
    ticket("desk_2", "2026-11-09", "2026-11-17", **timed(10, 11520), **judged(False, None, False), theme="bug"),
    ticket("desk_3", "2026-11-10", **timed(20), **judged(False, True, True), theme=HOSTILE_THEME)
    | {"business_minute_aging": 480, **of_account("big", "external_id")},
    ticket("desk_4", "2026-11-30", **timed(60), **judged(None, False, True), subject=HOSTILE)
    | {"business_minute_aging": 479, "ticket_url": "javascript:void(0)", **of_account("odd", "email_domain")},
    ticket("desk_5", "2026-12-01", channel="chat", subject="Plain", ticket_url="http://127.0.0.1/5")
    | {"business_minute_aging": 0, **of_account("big", "external_id")},
    ticket("desk_6", "2026-12-01", status_conformed="spam", **timed(9999), **judged(True, True, True)),
    ticket("desk_7", "2026-12-01", handled_by="bot", **timed(9999, 9999), theme="bug", business_minute_aging=5),
    ticket("bare_1", "2026-11-16", **timed(100)),
    ticket("bare_2", "2026-11-16", status_conformed="closed", closed_at_utc="2026-11-24"),
]
CLOCKS = [
    clock("desk_3", "breached", "2026-11-11"),
    clock("desk_3", "paused", "2026-12-02 12:10"),
    clock("desk_4", "running", "2026-12-02 15:00"),
    clock("desk_5", "running", "2026-12-02 12:30"),
    clock("desk_6", "running", "2026-12-02 12:05"),
]
ACCOUNTS = [
    {"account_key": "big", "name": "Big", "arr": 120000, "renewal_date": "2027-03-01"},
    {"account_key": "odd", "name": HOSTILE},
]
BACKLOG = [
    {"backlog_date": f"2026-{day}", "source_name": source, "ticket_count": tickets}
    for source, days in {
        "desk": {"11-08": 1, "11-14": 2, "11-15": 2, "11-22": 1, "11-29": 1, "12-01": 3, "12-02": 3},
        "bare": {"11-22": 2, "11-29": 1, "12-02": 1},
    }.items()
    for day, tickets in days.items()
]
VERDICT = [
    ("bridge_resolution", None, "failed", True, "3 of 7 tickets have an account"),
    ("unmapped_values", "desk", "failed", False, HOSTILE),
    ("unmapped_values", "bare", "passed", False, None),
]


def _columns(mart):
    model = yaml.safe_load((ROOT / f"dbt_models/models/marts/{mart}.yml").read_text())["models"][0]
    types = {f"{{{{ var('types')['{kind}'] }}}}": name for kind, name in Engine.types.items()} | {"string": "text"}
    return ", ".join(f"{one['name']} {types.get(one['data_type'], one['data_type'])}" for one in model["columns"])


def published(folder, tickets=TICKETS, others=None, **settings):
    """`others` has the rows of any other mart."""
    site = Site(folder, settings)
    rows = {
        "fct_ticket": tickets,
        "fct_ticket_sla": CLOCKS,
        "fct_backlog_daily": BACKLOG if tickets else [],
        "dim_account": ACCOUNTS,
        **(others or {}),
    }
    with Warehouse(site.settings) as warehouse:
        warehouse.query("create schema marts; create schema audit")
        for mart in MARTS:
            warehouse.query(f"create table marts.{mart} ({_columns(mart)})")
            for names, alike in groupby(rows.get(mart, ()), key=tuple):
                values = [list(row.values()) for row in alike]
                marks = ", ".join([f"({', '.join(['%s'] * len(names))})"] * len(values))
                warehouse.query(f"insert into marts.{mart} ({', '.join(names)}) values {marks}", *chain(*values))
        warehouse.query(
            "create table audit.verdict (check_name text, source_name text, status text, blocks boolean, detail text, "
            "severity text, value float8, threshold float8, sample_keys text)"
        )
        for row in VERDICT:
            warehouse.query("insert into audit.verdict values (%s, %s, %s, %s, %s, null, null, null, null)", *row)
    return site


def report_of(site, *options):
    """With options, it is drawn to a file of its own."""
    path = site.folder / ("part.html" if options else "report.html")
    outcome = site.cli("report", *options, *(("--out", path) if options else ()))
    assert outcome.status == 0, outcome.output
    return path


def figures_in(path):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


def panel(figures, name, scope="", period="all"):
    return [row for row in figures[name] if row["scope_name"] == scope and row.get("period_name") in (None, period)]


def headline(figures, measure, scope="", period="all"):
    return panel(figures, "headlines", scope, period)[0][measure]
