"""Three Zendesk sources: one with its own clocks, one with configured policies and every escalation rule, one bare."""

from tests.measures.sla import random_clocks
from tests.measures.sla.scenarios import BILLING, KEY_CUSTOMER, MANAGER, OTHER_AGENT, TIER_2, policy_desk, vendor_desk
from tests.vendors.zendesk.builders import USERS, merge, ticket
from ticket_assets.extract.times import iso

ACCOUNTS = ["001SlaKeyAcct01ISA,Key customer,sla-key.example"]
POLICIES = [
    {"name": "urgent", "when": {"priorities": ["urgent"], "tags": ["standard"]}, "first_response_minutes": 60},
    {
        "name": "standard",
        "when": {"tags": ["standard"]},
        "first_response_minutes": 480,
        "next_response_minutes": 60,
        "resolution_minutes": 960,
        "business_hours": True,
        "pause_statuses": ["pending"],
    },
    *(
        {"name": name, "when": conditions, "first_response_minutes": 100_000}
        for name, conditions in {
            "mailbox": {"mailboxes": ["7"]},
            "phone": {"channels": ["sms", "phone"]},
            "billing": {"teams": ["billing"]},
            "key": {"accounts": ["001SlaKeyAcct01"]},
            "'; drop table {{ x }}": {"tags": ["o'brien {{ 1 }}"]},
        }.items()
    ),
    {
        "name": "all",
        "when": {"tags": ["manual"]},
        "first_response_minutes": 90,
        "next_response_minutes": 120,
        "resolution_minutes": 480,
        "business_hours": True,
        "pause_statuses": ["pending"],
    },
    *random_clocks.POLICIES,
]
SETTINGS = {
    "schedules": {
        "sla_office": random_clocks.HOURS.as_setting(),
        "sla_late": {"time_zone": "UTC", "hours": {"mon-fri": ["09:00-18:00"]}},
    },
    "sources": {
        "sla_vendor": {
            "vendor": "zendesk",
            "schedule": "sla_late",
            "sla_metric_map": {"agent_work_time": "periodic_update"},
            "sla_policies": [
                {"name": "ours", "when": {"tags": ["covered"]}, "first_response_minutes": 5, "resolution_minutes": 30}
            ],
        },
        "sla_policy": {
            "vendor": "zendesk",
            "schedule": "sla_office",
            "sla_policies": POLICIES,
            "escalation": {
                "native": True,
                "priority_raised_to": ["high"],
                "priorities": ["urgent"],
                "teams": ["tier 2"],
                "users": ["Manager@desk.example"],
                "statuses": ["HOLD"],
                "tags": ["Escalated"],
                "reassigned": True,
            },
        },
        "sla_bare": {
            "vendor": "zendesk",
            "sla_policies": [{"name": "all", "resolution_minutes": 60}],
            "exclude": [{"brands": "Other"}, {"tags": ["qa", "test"], "requester_domains": "@example"}],
            "escalation": {"priority_raised_to": [], "hold_then_reassigned": False, "sla_breach": False},
        },
    },
}


def load(importer):
    users = [
        *USERS,
        {"id": OTHER_AGENT, "role": "agent"},
        {"id": MANAGER, "role": "admin", "email": "manager@desk.example"},
        {"id": KEY_CUSTOMER, "role": "end-user", "email": "kim@sla-key.example"},
    ]
    vendor, policy = vendor_desk(), policy_desk()
    for name, terms, created, steps in random_clocks.random_tickets():
        policy.add(name, *((iso(at), what) for at, what in steps), at=iso(created), tags=[terms["name"]])
    for source, desk in (("sla_vendor", vendor), ("sla_policy", policy)):
        importer.records(source, "tickets", desk.tickets)
        importer.records(source, "ticket_events", desk.events)
        importer.records(source, "users", users)
    importer.records("sla_vendor", "ticket_metric_events", vendor.metric_events)
    importer.records("sla_policy", "groups", [{"id": TIER_2, "name": "Tier 2"}, {"id": BILLING, "name": "Billing"}])
    importer.records("sla_policy", "ticket_audits", [merge("duplicate", "original", "10:00")])
    importer.records("sla_bare", "tickets", [ticket("overdue", priority="urgent"), ticket("trial", tags=["QA"])])
    importer.records("sla_bare", "users", USERS)
