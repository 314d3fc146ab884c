"""November of the small desk, through four runs."""

import pytest
import yaml

from tests.defs.desk import land, small_desk
from tests.support.receiver import alert_receiver
from tests.vendors.zendesk.builders import change, comment, merge, opened, ticket, update

pytestmark = pytest.mark.slow
LATER = "2026-12-01T12:00:00Z"


def test_each_change_to_a_finished_month_is_told_once(tmp_path):
    def run(day, *flags):
        before = site.rows("select * from audit.restatements") if day > 1 else []
        output = site.run("--as-of", f"2026-12-0{day}T00:00:00Z", *flags).output
        rows = [row for row in site.rows("select * from audit.restatements") if row not in before]
        assert {(str(row["month"]), row["source_name"]) for row in rows} <= {("2026-11-01", "desk")}
        told = ("measure", "value_before", "value_after", "cause", "ticket_count")
        return sorted(tuple(row[name] for name in told) for row in rows), " ".join(output.split())

    with alert_receiver() as receiver:
        checks = {"bridge_resolution": {"severity": "warn"}}
        site = small_desk(tmp_path, checks=checks, alerts={"urls": [receiver.url], "warnings": False})
        land(site, "tickets", [ticket(1, "solved", organization_id=1)])
        land(site, "ticket_events", [update(1, "10:00", change("open", status="solved"))])
        assert run(1)[0] == []

        # The responses were 1 to 10 minutes. Ticket 11's answer alone makes the median 6.
        land(site, "ticket_events", [update(11, LATER, comment()), update(1, LATER, change("solved", status="open"))])
        land(site, "ticket_events", [opened(12, status="open")])
        land(site, "ticket_audits", [merge(9, 8, LATER)])
        changed = [ticket(1), ticket(9, "closed"), ticket(10, "deleted"), ticket(12)]
        land(site, "tickets", [{**each, "organization_id": 1, "updated_at": LATER} for each in changed])
        rows, output = run(2)
        assert [row for row in rows if row[0] != "escalation_rate"] == [
            ("first_response", 5.5, 5, "deleted", 1),
            ("first_response", 5.5, 5, "merged", 1),
            ("resolution", 60, None, "reopened", 1),
            ("tickets_created", 11, 10, "deleted", 1),
            ("tickets_created", 11, 10, "late data", 1),
            ("tickets_created", 11, 10, "merged", 1),
        ]
        said = "desk, November 2026: tickets_created from 11 to 10 (tickets: 1 deleted, 1 merged, 1 late data)."
        assert f"Restated: {said}" in output

        # With no agent but a bot, no ticket has a first response.
        settings = yaml.safe_load(site.path.read_text())
        settings["sources"]["desk"]["bot_user_ids"] = ["1"]
        site.configure(settings)
        rows, _ = run(3, "--full-refresh")
        assert rows == [("first_response", 5, None, "settings", 9)]
        assert run(4)[0] == []
        assert len(site.rows("select * from audit.restatements where measure = 'tickets_created'")) == 3
        assert [alert["title"] for alert in receiver.alerts] == ["ticket-assets: published figures were restated"] * 2
        assert said in receiver.alerts[0]["message"]
