"""The queries in docs/dashboards.md run as they are written."""

import re

import pytest

from tests.report.marts import figures_in, headline, published, report_of, ticket
from tests.support.site import ROOT

PAGE = (ROOT / "docs/dashboards.md").read_text(encoding="utf-8")
QUERIES = dict(re.findall(r"^### ([^\n]+)\n(?:(?!^#).)*?```sql\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))


def test_no_query_on_the_page_is_missed():
    assert len(QUERIES) == PAGE.count("```sql") > 0


@pytest.mark.parametrize("title", QUERIES)
def test_each_query_finds_rows_in_a_real_build(imported, title):
    assert imported.site.rows(QUERIES[title])


def test_the_queries_give_the_answers_worked_by_hand(tmp_path):
    site = published(tmp_path)

    def answer(title):
        return [tuple(row.values()) for row in site.rows(QUERIES[title])]

    assert answer("First response, median and p90") == [("bare", 1, 100, 100), ("desk", 4, 40, pytest.approx(718))]
    assert answer("SLA breach rate") == [("bare", 0, None), ("desk", 4, 0.5)]
    assert [row[0] for row in answer("What breaches next")] == ["desk_5", "desk_4"]


def test_escalations_alone_give_no_rate_in_the_query_or_the_report(tmp_path):
    flags = {"desk_1": True, "desk_2": False, "desk_3": None, "flags_1": True, "flags_2": True, "flags_3": None}
    site = published(tmp_path, [ticket(pk, "2026-11-30", theme="bug", is_escalated=flag) for pk, flag in flags.items()])
    assert site.rows(QUERIES["Tickets by theme"]) == [{"theme": "bug", "tickets": 6, "escalation_rate": 0.5}]
    figures = figures_in(report_of(site))
    rates = [headline(figures, "escalation_rate", scope) for scope in ("", "desk", "flags")]
    assert [(rate["value"], rate["count"]) for rate in rates] == [(0.5, 2), (0.5, 2), (None, 0)]
