"""The accounts file, decisions and review queue. A case is an organization (or none), a requester and the answer."""

from tests.vendors.zendesk.builders import ticket

SETTINGS = {"sources": {"bridge": {"vendor": "zendesk"}}}
NORTH, NORTH_LOWER, SOUTH, WEST = "001B0000006Vm9rIAC", "001B0000006vm9rIAA", "SOUTH", "WEST"
ACCOUNTS = [
    f"{NORTH},North Star Freight,https://www.North.example/about",
    f"{NORTH_LOWER[:15]},Lower North,",
    f"{SOUTH},Southern Looms,south.example;gmail.com",
    f"{WEST},West Wind Kites,kites.example west.example",
]
FIELD = "organization_fields"
CASES = {
    "short id": ({FIELD: {"salesforce_account_id": NORTH[:15]}}, None, NORTH, "external_id"),
    "short id differing only in case": ({"external_id": NORTH_LOWER[:15]}, None, NORTH_LOWER, "external_id"),
    "organization's domain first": ({"domain_names": ["WWW.West.example"]}, "a@south.example", WEST, "email_domain"),
    "free mail": (None, "a@gmail.com", None, "unresolved"),
    "conflicting ids": ({"external_id": WEST, FIELD: {"salesforce_account_id": SOUTH}}, None, None, "unresolved"),
    "similar name, not approved": ({"name": "West Wind Kites Ltd."}, None, None, "unresolved"),
    "similar name, approved": ({"name": "Southern Looms AG"}, None, SOUTH, "name_fuzzy"),
    "similar name, rejected": ({"name": "Southern Looms SA"}, None, None, "unresolved"),
    "a link overrides an id": ({"external_id": WEST}, None, SOUTH, "manual"),
    "ignored organization": ({"name": "Paper Supplies"}, None, None, "ignored"),
    "ignored requester": (None, "applicant@gmail.com", None, "ignored"),
    "ignored free-mail domain": (None, "a@Yahoo.com", None, "ignored"),
    "ignored domain, but an id": ({"external_id": WEST}, "b@yahoo.com", WEST, "external_id"),
    "ignored organization, but a domain": ({"name": "Agency"}, "b@south.example", SOUTH, "email_domain"),
    "ignored domain, unmatched organization": ({"name": "Unheard Of"}, "c@yahoo.com", None, "ignored"),
    "ignore undone": (None, "undone@gmail.com", None, "unresolved"),
    "linked domain": (None, "a@eu.looms.example", SOUTH, "manual"),
    "linked domain, but an id": ({"external_id": WEST}, "b@looms.example", WEST, "external_id"),
}
NUMBERS = {name: number for number, name in enumerate(CASES, start=1)}
DECISIONS = [
    f"bridge,organization,{NUMBERS[case]},{account},{decision}"
    for case, account, decision in (
        ("similar name, approved", SOUTH, "approve"),
        ("similar name, rejected", SOUTH, "reject"),
        ("a link overrides an id", SOUTH, "link"),
        ("ignored organization", "", "ignore"),
        ("ignored organization, but a domain", "", "ignore"),
    )
] + [
    f"bridge,requester,{NUMBERS['ignored requester']},,ignore",
    f"bridge,requester,{NUMBERS['ignore undone']},,ignore",
    f"bridge,requester,{NUMBERS['ignore undone']},,unignore",
    "bridge,domain,yahoo.com,,ignore",
    f"bridge,domain,looms.example,{SOUTH},link",
]


def load(importer):
    cases = list(enumerate(CASES.values(), start=1))
    tickets = [ticket(n, requester_id=n, organization_id=case[0] and n) for n, case in cases]
    users = [{"id": n, "role": "end-user", "email": case[1]} for n, case in cases]
    importer.records("bridge", "tickets", tickets)
    importer.records("bridge", "users", users)
    importer.records("bridge", "organizations", [{"id": n, **case[0]} for n, case in cases if case[0]])
