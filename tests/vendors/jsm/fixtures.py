"""Jira's quirks, by hand and as recorded."""

from functools import reduce

from tests.vendors.jsm.builders import (
    AGENT,
    BOT,
    CUSTOMER,
    NINE_UTC_MILLIS,
    STATUSES,
    comment,
    cycle,
    field,
    history,
    issue,
    item,
    move,
    node,
    paragraph,
    person,
    status,
    text,
    when,
)

SETTINGS = {
    "sources": {
        "jsm": {"base_url": "https://acme.atlassian.net", "status_map": {"7": "on_hold"}, "agent_user_ids": ["lead"]},
        "jsm_recorded": {"vendor": "jsm", "base_url": "https://api.atlassian.com", "site_url": "https://b.example"},
        "jsm_examples": {"vendor": "jsm"},
        "jsm_french": {"vendor": "jsm", "status_map": {"En attente": "on_hold"}},
        "jsm_late": {"vendor": "jsm"},
        "jsm_linked": {"vendor": "jsm"},
    }
}
ACCOUNT = "0015g00000JsmAA"
ACCOUNTS = [f"{ACCOUNT},Jsm Holdings,"]
BODIES, LONG_HISTORY, SPEAKERS, DEMOTED, SAME_NAME, CUT_SHORT, NO_HISTORY, CHANGES, FIELDS, BOT_SOLVES = range(1, 11)
GAP, LISTED_AGENT, ROVO_SOLVES, ROVO_HANDS_OVER, APP_HOLDS, MALFORMED, BACKDATED, TWICE = range(11, 19)
TRANSLATED, NOT_LISTED, OVERRIDDEN = range(1, 4)

_LINK = {"type": "link", "attrs": {"href": 'https://x.example/?a[]="text":"no"', "title": "]"}}
_AWKWARD = 'C:\\new\\ "text":"x" [~] {"content":[]} \\u0041 é 😀\t\\'
DOCUMENTS = [
    (
        node("doc", node("paragraph", text("See "), text("this", marks=[_LINK, {"type": "em"}]), text(" page."))),
        "See this page.",
    ),
    (
        node(
            "doc",
            node("heading", text("Title"), level=1),
            node("paragraph", text("a"), node("hardBreak", text="\n"), text("b"), node("hardBreak"), text("c")),
            node("rule"),
            node("codeBlock", text("if (a[0] < b) {\n  go();\n}"), language="text"),
        ),
        "Title\na\nb\nc\nif (a[0] < b) {\n  go();\n}",
    ),
    (
        node(
            "doc",
            node(
                "paragraph",
                *(node("mention", id="1", text="@Ana"), text(" "), node("emoji", shortName=":smile:", text="😄")),
                *(text(" "), node("inlineCard", url="https://a.example/1"), text(" by "), node("date", timestamp="1")),
            ),
            node("blockCard", url="https://a.example/2"),
        ),
        "@Ana 😄 https://a.example/1 by [date]\nhttps://a.example/2",
    ),
    (
        node(
            "doc",
            node("table", node("tableRow", *(node("tableCell", paragraph(cell), colwidth=[9]) for cell in "AB"))),
            reduce(
                lambda inner, n: node("bulletList", node("listItem", paragraph(str(n)), inner)),
                range(19, -1, -1),
                paragraph("end"),
            ),
        ),
        "\n".join(["A", "B", *map(str, range(20)), "end"]),
    ),
    (node("doc", paragraph(_AWKWARD)), _AWKWARD),
    (node("doc", node("mediaSingle", node("media", id="1", type="file"))), ""),
    ('Plain, with "quotes" and <b>.', 'Plain, with "quotes" and <b>.'),
]


def with_keys_sorted(value, reverse):
    if isinstance(value, dict):
        return {key: with_keys_sorted(value[key], reverse) for key in sorted(value, reverse=reverse)}
    return [with_keys_sorted(child, reverse) for child in value] if isinstance(value, list) else value


def _bodies():
    """Each document twice, with its keys in opposite orders."""
    bodies = [with_keys_sorted(body, reverse) for body, _ in DOCUMENTS for reverse in (False, True)]
    return issue(BODIES, comments=[comment(f"13:{n:02d}", CUSTOMER, body) for n, body in enumerate(bodies)])


def _long_history():
    """130 changes a minute apart, in two responses: one dated in seconds, one in milliseconds."""
    path = ["1", "2", "3", "5", *("2", "3") * 63, "2"]
    entries = [
        history((NINE_UTC_MILLIS + n * 60_000) // (1000 if n < 4 else 1), item("status", path[n - 1], path[n]))
        for n in range(1, 131)
    ]
    return [{"issueId": str(LONG_HISTORY), "changeHistories": part[::-1]} for part in (entries[3:], entries[:3])]


def _speakers():
    colleague, stranger = person("colleague"), person("stranger", "customer")
    comments = [
        comment("12:01", BOT),
        comment("12:05", colleague),
        comment("12:06", stranger, jsdPublic=False),
        comment("12:07", stranger),
        comment("12:10", jsdPublic=False),
        comment("12:20", visibility={"type": "role", "value": "Administrators"}),
        comment("14:00"),
    ]
    return issue(SPEAKERS, comments=comments, customfield_2=[colleague, AGENT])


def _changes():
    entries = [
        history(when("12:10"), item("priority", "3", "1", "Medium", "Highest"), item("assignee", "earlier", "agent")),
        history(when("12:20"), item("labels", None, None, "a b", "b c")),
        history(when("12:30"), item("customfield_4", None, "t2", None, "Tier 2")),
    ]
    team = {"id": "t2", "name": "Tier 2"}
    return issue(CHANGES, "1", (), entries, priority={"name": "Highest"}, labels=["b", "c"], customfield_4=team)


def _fields():
    met = cycle(60, 20, False, stopTime={"epochMillis": NINE_UTC_MILLIS + 20 * 60_000})
    found = issue(
        FIELDS,
        "7",
        reporter=person("private", "customer"),
        issuetype={"name": "[System] Incident"},
        customfield_1=[{"id": "8", "name": "Acme"}, {"id": "7", "name": "Reseller"}],
        customfield_3={"rating": 4},
        customfield_5=f" {ACCOUNT} ",
        customfield_6=[{"id": "61", "value": "Web"}, {"id": "62", "value": "iOS"}],
        customfield_7={"id": "71", "value": "EU", "child": {"id": "72", "value": "Berlin"}},
        customfield_8=node("doc", paragraph("One."), paragraph("Two.")),
        customfield_9=2.5,
        customfield_10={"requestType": {"id": "1", "name": "Get IT help"}},
        customfield_11=None,
        customfield_20={"name": "Time to first response", "completedCycles": [met], "ongoingCycle": None},
        customfield_21={"name": "Time to resolution", "ongoingCycle": cycle(480, 30, False, paused=True)},
        customfield_22={"name": "Time to triage", "ongoingCycle": cycle(15, 5, False, paused=False)},
        customfield_23={"name": "Never started", "completedCycles": []},
    )
    return {**found, "properties": {"request.channel.type": {"value": "portal"}}}


def _with_bots():
    """Only the users stream says which app is a Rovo agent."""
    rovo = person("rovo", "app")
    answer, passed = comment("12:01", rovo), history(when("12:40"), item("assignee", "rovo", "agent"), by=rovo)
    return [
        issue(ROVO_SOLVES, "5", [answer], [move("12:05", "1", "5", rovo)], assignee=rovo),
        issue(ROVO_HANDS_OVER, "1", [comment("12:01", rovo), comment("12:42")], [passed], assignee=AGENT),
        issue(APP_HOLDS, "1", [comment("12:01", BOT)], [], assignee=BOT),
    ]


def _odd_ones():
    reply, change = comment("12:30"), move("13:00", "1", "5")
    twice = issue(TWICE, "5", (), [change, change], comment={"comments": [reply, reply], "total": 1})
    twice["changelog"]["total"] = 1
    return [
        issue(MALFORMED, "1", [comment("12:30")], [history(when("12:10"), None, 7)], labels="vip", priority=7),
        issue(BACKDATED, "5", resolutiondate="2025-11-02T12:00:00.000+0300"),
        twice,
    ]


def _load_french(importer):
    """Of each issue's five hours, four are spent in its second status."""
    names = {
        "2": ("En attente de support", "Waiting for support", "indeterminate"),
        "3": ("En attente du client", "Waiting for customer", "indeterminate"),
        "5": ("Résolu", "Resolved", "done"),
        "8": ("En attente", "Pending", "indeterminate"),
        "9": ("Suspendu", "On Hold", "indeterminate"),
    }
    shown = {key: {"id": key, "name": name, "statusCategory": {"key": kind}} for key, (name, _, kind) in names.items()}

    def waited(number, wait, end):
        moves = [("13:00", "2", wait), ("17:00", wait, end)]
        entries = [
            history(when(time), item("status", a, b, names[a][1], names[b][1])) for time, a, b in moves if a != b
        ]
        return issue(number, "1", (), entries, status=shown[end])

    issues = [waited(TRANSLATED, "3", "5"), waited(NOT_LISTED, "9", "9"), waited(OVERRIDDEN, "8", "5")]
    importer.records("jsm_french", "issues", issues)
    importer.records("jsm_french", "statuses", [{**shown[key], "untranslatedName": names[key][1]} for key in "2358"])


def _load_linked(importer):
    """A problem, its sub-task and its incident. Their request type and project are renamed after they were read."""
    causes = {"name": "Problem/Incident", "inward": "is caused by", "outward": "causes"}
    blocks = {"name": "Blocks", "inward": "is blocked by", "outward": "blocks"}

    def request(number, form="Outage", **fields):
        request_type = {"requestType": {"id": "7", "name": form}}
        return issue(number, project={"id": "10000", "name": "Help"}, customfield_10=request_type, **fields)

    issues = [
        request(1, issuelinks=[{"type": causes, "outwardIssue": {"id": "3"}}]),
        request(2, parent={"id": "1"}, issuelinks=[{"type": blocks, "inwardIssue": {"id": "3"}}]),
        request(3, parent={"id": "2"}, issuelinks=[{"type": causes, "inwardIssue": {"id": "1"}}]),
    ]
    importer.records("jsm_linked", "issues", issues)
    importer.records("jsm_linked", "issues", [request(4, "Report an outage")])
    importer.records("jsm_linked", "service_desks", [{"id": "1", "projectId": "10000", "projectName": "Help desk"}])


def load(importer):
    former = person("former", "customer")
    cut_short = issue(
        CUT_SHORT, "5", (), [move("15:00", "2", "5")], comment={"comments": [comment("14:00")], "total": 21}
    )
    cut_short["changelog"]["total"] = 41
    issues = [
        *(_bodies(), _speakers(), _changes(), _fields(), cut_short, issue(LONG_HISTORY, "2"), issue(GAP, "5")),
        issue(DEMOTED, "1", [comment("12:30", former)], [history(when("12:05"), item("assignee", None, "former"))]),
        issue(SAME_NAME, "4", (), [move("12:10", "1", "6"), move("13:00", "6", "4")]),
        issue(NO_HISTORY, "5", resolutiondate=when("16:00")),
        issue(BOT_SOLVES, "5", (), [move("14:00", "1", "5", BOT)]),
        issue(LISTED_AGENT, comments=[comment("12:15", person("lead"))], customfield_2=[person("lead")]),
        *_with_bots(),
        *_odd_ones(),
    ]
    gap = {"issueId": str(GAP), "changeHistories": [move("12:10", "1", "2"), move("15:00", "3", "5")]}
    definitions = [
        field(1, "Organizations", "array", "sd-customer-organizations"),
        field(2, "Request participants", "array", "sd-request-participants"),
        field(3, "Satisfaction", "sd-feedback", "sd-request-feedback"),
        field(4, "Team", "team", "atlassian-team"),
        field(5, "Salesforce account ID", "string", "textfield"),
        field(6, "Platforms", "array", "multiselect"),
        field(7, "Region", "option-with-child", "cascadingselect"),
        field(8, "Steps", "string", "textarea"),
        field(9, "Seats", "number", "float"),
    ]
    importer.records("jsm", "issues", {"issues": issues, "isLast": True})
    importer.records("jsm", "changelogs", {"issueChangeLogs": [*_long_history(), gap]})
    importer.records("jsm", "statuses", [status(number) for number in STATUSES])
    importer.records("jsm", "fields", definitions)
    importer.records("jsm", "users", [person("rovo", "app", appType="agent")])
    _load_french(importer)
    _load_linked(importer)
    # Jira stamps `updated` a moment before the last change. These two end at another status than their issue's.
    changed_at = "2026-11-02T18:00:00.002+0300"
    late = [
        issue(number, state, (), [history(changed_at, item("status", "1", ends_at))])
        for number, state, ends_at in ((1, "3", "5"), (2, "5", "2"))
    ]
    importer.records("jsm_late", "issues", late)
    importer.records("jsm_late", "statuses", [status(number) for number in STATUSES])

    importer.samples("jsm_recorded", "issues", "jsm/search_legacy.json", "jsm/search_jql.json")
    importer.samples("jsm_recorded", "fields", "jsm/field.json")
    importer.samples("jsm_recorded", "changelogs", "jsm/issue_changelog.json", parent="10000")
    # These examples came without their issues.
    importer.records(
        "jsm_examples", "issues", [issue(number, created="2015-10-09T03:45:23Z") for number in (10010, 101102)]
    )
    for stream, name in (
        ("comments", "issue_comment"),
        ("changelogs", "changelog_bulkfetch"),
        ("slas", "servicedeskapi_request_sla"),
        ("statuses", "status"),
        ("users", "myself"),
        ("organizations", "servicedeskapi_organization"),
        ("service_desks", "servicedeskapi_servicedesk"),
    ):
        importer.samples("jsm_examples", stream, f"jsm/{name}.json")
