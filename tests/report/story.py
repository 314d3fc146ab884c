"""Hand-written marts with a story. In the last four weeks, replies got quicker and more tickets were escalated.

Each four weeks has 40 tickets of `desk`, two a day from their first Monday at 09:00 UTC.
"""

from datetime import datetime, timedelta

from tests.report.marts import HOSTILE, HOSTILE_THEME, published, ticket

NOW, BEFORE = datetime.fromisoformat("2026-11-09T09:00"), datetime.fromisoformat("2026-10-12T09:00")
LONG = "Internationale Gesellschaft für Unternehmenssoftwareentwicklung und Datenverarbeitung"


def _work(start, place):
    is_now, created = start == NOW, start + timedelta(days=place // 2)
    wait = (20 if is_now else 60) + place
    is_escalated = place % (2 if is_now else 20) == 0
    return ticket(
        f"desk_{100 * is_now + place}",
        str(created),
        created + timedelta(minutes=600 + place),
        first_response_minutes_calendar=wait,
        first_response_minutes_business=wait - 10,
        total_resolution_minutes_calendar=600 + place,
        total_resolution_minutes_business=300 + place,
        is_sla_breached=place < 4,
        first_breached_at_utc=created if place < 4 else None,
        is_escalated=is_escalated,
        escalation_reasons=(["sla_breach", "tags"] if place < 4 else ["tags"]) if is_escalated else [],
        is_csat_offered=place < 20,
        csat_score=(1.0 if place < 8 else 0.0) if place < 10 else None,
        team_pk="desk_1" if place < 30 else "desk_2",
        brand="Pro" if place % 4 == 0 else "Lite",
        theme=HOSTILE_THEME,
        account_pk=("amber", "amber-eu", "amber-de", "rival-key")[place % 4],
        account_match_method="external_id",
        subject="Rival's secret" if place % 4 == 3 else "Amber's question",
    )


def _open(number, account, subject, url):
    own = {"account_pk": account, "subject": subject, "ticket_url": url, "business_minute_aging": 900}
    return ticket(f"desk_{number}", "2026-09-01", is_sla_breached=True, **own)


TICKETS = [
    *(_work(start, place) for start in (BEFORE, NOW) for place in range(40)),
    _open(900, "amber", HOSTILE, "javascript:void(0)"),
    _open(901, "rival-key", f"Rival's secret, for {LONG}", "http://127.0.0.1/901"),
    ticket("desk_902", "2026-09-01", "2026-09-02", account_pk="holding", subject="Holding's secret"),
    ticket("desk_903", "2026-11-10", "2026-11-10", handled_by="bot"),
    ticket("desk_904", "2026-11-10", handled_by="bot"),
    ticket("sidedesk_1", "2026-09-01", "2026-09-02", account_pk="rival-key"),
]
_CLOCK = {"metric": "first_response", "target_minutes": 60, "is_business_hours": True, "policy_name": "Amber and Rival"}
_DUE = {"metric": "next_response", "state": "running", "due_at_utc": "2026-12-02 23:30"}
OTHERS = {
    "dim_team": [{"team_pk": "desk_1", "name": "Frontline"}, {"team_pk": "desk_2", "name": LONG}],
    "dim_account": [
        {"account_key": "holding", "name": "Holding"},
        {"account_key": "amber", "name": "Amber", "parent_account_key": "holding", "renewal_date": "2027-03-01"}
        | {"arr": 123456, "arr_currency": "EUR", "owner": "Olga Owner", "tier": "Laggard"},
        {"account_key": "amber-eu", "name": "Amber Europe", "parent_account_key": "amber"},
        {"account_key": "amber-de", "name": "Amber Germany", "parent_account_key": "amber-eu"},
        {"account_key": "rival-key", "name": f"Rival {LONG}", "parent_account_key": "holding", "arr": 987654},
    ],
    "fct_ticket_sla": [
        {"sla_pk": "a", "ticket_pk": "desk_100", **_CLOCK, "state": "breached", "is_breached": True},
        {"sla_pk": "b", "ticket_pk": "desk_105", **_CLOCK, "state": "met", "is_breached": False},
        {"sla_pk": "c", "ticket_pk": "desk_107", **_CLOCK, "state": "met", "target_minutes": 7777},
        {"sla_pk": "d", "ticket_pk": "desk_900", **_DUE},
        {"sla_pk": "e", "ticket_pk": "desk_901", **_DUE},
    ],
    "fct_ticket_reply": [
        {"ticket_pk": "desk_100", "reply_number": number, "wait_minutes_calendar": wait, "wait_minutes_business": 5}
        for number, wait in enumerate((20, 100, 200, None), start=1)
    ],
    "fct_ticket_status_period": [
        {"ticket_pk": row["ticket_pk"], "status_conformed": "open"}
        | {"started_at_utc": row["created_at_utc"], "ended_at_utc": row["resolved_at_utc"]}
        for row in TICKETS
    ],
}


def told(folder, **settings):
    site = published(folder, TICKETS, OTHERS, reporting={"time_zone": "Europe/Berlin"}, **settings)
    site.rows(
        "create table audit.restatements as select date '2026-10-01' as month, 'desk' as source_name, "
        "'tickets_created' as measure, 43.0 as value_before, 40.0 as value_after, "
        "timestamp '2026-11-20 23:30' as restated_at, cause, ticket_count "
        "from (values ('deleted', 2), ('merged', 1)) as causes (cause, ticket_count)"
    )
    return site
