"""What an ordinary run picks up after fields and settings have changed, and what it leaves alone."""

import json

import dagster as dg
import pytest

from tests.history.wire import field, filled
from tests.support.imported import AS_OF
from tests.support.site import Site, pick
from tests.vendors.zendesk.builders import USERS, change, comment, opened, update
from ticket_assets.orchestration.instance import dagster_home
from ticket_assets.transform import runner


def settings(target, holidays, status_map):
    policy = {"name": "all", "first_response_minutes": target}
    desk = {"connector": "import", "schedule": "office", "sla_policies": [policy], "status_map": status_map}
    office = {"time_zone": "UTC", "hours": {"mon-fri": ["09:00-17:00"]}, "holidays": holidays}
    return {"sources": {"zendesk": desk}, "schedules": {"office": office}}


def land(site, **streams):
    for stream, records in streams.items():
        (path := site.folder / f"{stream}.json").write_text(json.dumps(records))
        assert site.cli("import", "zendesk", stream, path).status == 0


def last_built(site):
    """The models that the last run built, by Dagster's record of it."""
    with dg.DagsterInstance.from_config(str(dagster_home(site.settings))) as instance:
        events = instance.get_latest_materialization_events(instance.get_asset_keys())
    return {key.path[-1] for key, event in events.items() if "seconds" in event.asset_materialization.metadata}


@pytest.mark.slow
def test_new_and_renamed_fields_and_changed_rules_take_effect(tmp_path, monkeypatch):
    site = Site(tmp_path, settings(2000, [], {}))
    reply = update(1, "2026-11-04T10:00:00Z", comment(), change("new", status="pending"))
    land(
        site,
        tickets=[filled(1, {1: "gold", 2: "yearly", 3: "x"}, status="pending")],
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
        {"custom_plan": "gold", "custom_plan_zendesk": "yearly"},
        [True, 60, "on_hold"],
        {"new", "on_hold"},
    )
    assert after.one("dim_custom_field", field_id="1")["title"] == "Tier"
    assert after.one("fct_ticket_custom_field", field_id="3")["value_text"] == "x"
    assert "no field 'Misspelt'" in output

    site.rows("drop table intermediate.int_teams")
    monkeypatch.setattr(runner, "LEAST_MEGABYTES", 8)  # too little, so the build has to be tried again
    site.run("--as-of", "2027-01-05T00:00:00Z")
    built = last_built(site)
    assert {"int_teams", "int_ticket_sla", "verdict", "fct_ticket"} <= built
    assert not {"base_zendesk__tickets", "stg_all__tickets", "int_events", "int_ticket_states"} & built
    later = site.snapshot()
    assert later.one("fct_ticket")["business_minute_aging"] > after.one("fct_ticket")["business_minute_aging"]
    assert later.comparable()["fct_conversation_event"] == after.comparable()["fct_conversation_event"]
