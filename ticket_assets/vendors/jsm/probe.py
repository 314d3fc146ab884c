"""What `doctor` asks of Jira."""

from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import dig
from ticket_assets.vendors.jsm.client import Jira, jql_time
from ticket_assets.vendors.jsm.settings import JsmSettings
from ticket_assets.vendors.jsm.sync import project_ids


def check_access(probe: Probe[JsmSettings]) -> None:
    jira = Jira(probe.http, probe.settings, lambda problem: probe.warn("issues", problem))
    if account_id := probe.read("the signed-in user", jira.require_sign_in):
        probe.read("users", jira.user, account_id, optional=True)
    desks = probe.read("service desks", jira.desk_list, "servicedesk")
    probe.read("statuses", jira.array, "status")
    fields = probe.read("fields", jira.array, "field") or []
    probe.read("the fields of team-managed projects", jira.custom_fields, optional=True)
    probe.read("organizations", jira.first_of_desk_list, "organization", optional=True)
    if desks is None:
        return
    condition = f"project in ({','.join(project_ids(desks, probe.settings.projects))})"
    issues = probe.read("issues", lambda: next(jira.search(condition))[0]) or []
    if issues:
        issue_id = issues[0]["id"]
        probe.read("changelogs", jira.changelogs, [issue_id])
        probe.read("comments", jira.comments, issue_id)
        probe.read("issue ids", jira.issue_ids, f"{condition} AND updated >= {jql_time(probe.http.now())}")
        probe.read("issues by id", jira.issues, [issue_id])

    custom = {field["id"]: field["name"] for field in fields if field.get("custom")}
    chosen = (probe.settings.account_id_field or "").lower()
    read = {name for key, name in custom.items() if chosen in (key, name.lower())}
    values = ({name: dig(issue, f"fields.{key}") for key, name in custom.items()} for issue in issues)
    probe.sample("issue", values, read.__contains__)
    count = probe.read("the issue count", jira.approximate_count, condition, optional=True)
    probe.estimate(count, 0.031, "3 calls for each 100 issues; each issue with over 20 comments adds one")
