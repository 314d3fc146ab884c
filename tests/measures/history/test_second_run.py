"""What an ordinary run picks up after fields and settings have changed."""

import json

import pytest

from tests.measures.history.fixtures import field, filled
from tests.support.imported import AS_OF
from tests.support.site import Site, pick
from tests.vendors.zendesk.builders import USERS, change, comment, opened, update


def settings(target, holidays, status_map):
    policy = {"name": "all", "first_response_minutes": target, "resolution_minutes": 100_000}
    desk = {"connector": "import", "schedule": "office", "sla_policies": [policy], "status_map": status_map}
    office = {"time_zone": "UTC", "hours": {"mon-fri": ["09:00-17:00"]}, "holidays": holidays}
    return {"sources": {"zendesk": desk}, "schedules": {"office": office}}


def land(site, **streams):
    for stream, records in streams.items():
        (path := site.folder / f"{stream}.json").write_text(json.dumps(records))
        assert site.cli("import", "zendesk", stream, path).status == 0


@pytest.mark.slow
def test_new_and_renamed_fields_and_changed_rules_take_effect(tmp_path):
    site = Site(tmp_path, settings(2000, [], {}))
    reply = update(1, "2026-11-04T10:00:00Z", comment(), change("new", status="pending"))
    land(
        site,
        tickets=[filled(1, {1: "gold", 2: "yearly 078-05-1120", 3: "x"}, status="pending", subject="4111111111111111")],
        ticket_events=[opened(1), reply],
        users=USERS,
        ticket_fields=[field(1, "Plan"), field(3, "Noise")],
    )
    site.run("--as-of", AS_OF)
    before = site.snapshot()

    land(site, ticket_fields=[field(1, "Tier", updated_at="2026-11-30T00:00:00Z"), field(2, "Plan")])
    changed = settings(60, ["2026-11-03"], {"pending": "on_hold"})
    site.configure({**changed, "custom_fields": {"exclude": {"zendesk": [3, "Misspelt"]}}})
    output = site.run("--as-of", AS_OF).output
    after = site.snapshot()

    def seen(tables):
        row = tables.one("fct_ticket_wide")
        rules = ("sla_first_response_breached", "first_response_minutes_business", "status_conformed")
        return (
            {name: value for name, value in row.items() if name.startswith("custom_")},
            list(pick(row, rules).values()),
            {day["status_conformed"] for day in tables.tables["fct_backlog_daily"]},
        )

    assert seen(before) == ({"custom_plan": "gold", "custom_noise": "x"}, [False, 540, "pending"], {"new", "pending"})
    assert seen(after) == (
        {"custom_plan": "gold", "custom_plan_zendesk": "yearly [national id]"},
        [True, 60, "on_hold"],
        {"new", "on_hold"},
    )
    assert after.one("dim_custom_field", field_id="1")["title"] == "Tier"
    assert after.one("fct_ticket_custom_field", field_id="3")["value_text"] == "x"
    assert after.one("fct_ticket_wide")["subject"] == "[card]"
    report = (site.folder / "report.html").read_text()
    assert ("[card]" in report, "4111111111111111" in report) == (True, False)
    assert "no field 'Misspelt'" in output

    site.configure({**changed, "custom_fields": {"exclude": {"zendesk": [1]}}})
    site.run("--as-of", AS_OF)
    assert seen(site.snapshot())[0] == {"custom_noise": "x", "custom_plan_zendesk": "yearly [national id]"}

    renamed = {"exclude": {"zendesk": [1]}, "columns": {"custom_din": {"zendesk": [3]}}}
    site.configure({**changed, "custom_fields": renamed})
    site.run("--as-of", AS_OF)
    assert seen(site.snapshot())[0] == {"custom_din": "x", "custom_plan_zendesk": "yearly [national id]"}

    site.configure({**changed, "custom_fields": {**renamed, "unmasked": {"zendesk": "plan"}}})
    site.run("--as-of", AS_OF)
    assert seen(site.snapshot())[0] == {"custom_din": "x", "custom_plan_zendesk": "yearly 078-05-1120"}
