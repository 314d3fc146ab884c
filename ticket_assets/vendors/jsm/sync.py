"""One Jira sync: the site's definitions, then the issues that changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from ticket_assets.errors import SourceError
from ticket_assets.extract.records import Page, Record, Yield
from ticket_assets.extract.times import EPOCH, iso, parse_instant
from ticket_assets.vendors.jsm import streams
from ticket_assets.vendors.jsm.client import Jira, jql_time
from ticket_assets.vendors.jsm.issues import Context, IssueReader
from ticket_assets.vendors.jsm.sweep import sweep


def sync(ctx: Context) -> Iterator[Yield]:
    jira = Jira(ctx.http, ctx.settings, ctx.warn)
    jira.require_sign_in()
    desks = ctx.landed.identified(streams.DESKS, jira.desk_list("servicedesk"))
    projects = project_ids(desks, ctx.settings.projects)
    yield Page(streams.DESKS, desks)
    # Only statuses of active workflows are listed, and old history needs the others, so none is ever deleted.
    yield Page(streams.STATUSES, jira.array("status"))
    fields = ctx.landed.identified(streams.FIELDS, jira.array("field"))
    has_new_projects = not set(projects) <= set(ctx.state.get("projects", ()))
    if ctx.sweep or has_new_projects:
        yield from _long_lists(ctx, jira, fields)
    else:
        yield Page(streams.FIELDS, fields)

    reader = IssueReader(ctx, jira)
    yield from _changed_issues(reader, projects, has_new_projects)
    if ctx.sweep:
        yield from sweep(reader, projects)
    yield from reader.retry()


def project_ids(desks: Sequence[Record], chosen: Sequence[str]) -> list[str]:
    """The ids of the service projects to read. Keys are avoided, since one such as TO is reserved in JQL."""
    ids = {str(desk[name]).upper(): str(desk["projectId"]) for desk in desks for name in ("projectId", "projectKey")}
    if not ids:
        raise SourceError("Jira shows this account no service desk. Make it an agent of each service project.")
    if unknown := [name for name in chosen if name.upper() not in ids]:
        keys = ", ".join(sorted(desk["projectKey"] for desk in desks))
        raise SourceError(f"`projects` names {', '.join(unknown)}, but this account's service projects are {keys}.")
    return sorted({ids[name.upper()] for name in chosen or ids})


def _long_lists(ctx: Context, jira: Jira, fields: Sequence[Record]) -> Iterator[Yield]:
    """Reads all fields and organizations. These are too long for every run, and issues name their organizations."""
    scoped: list[Record] = []
    with ctx.optional("the fields of team-managed projects"):
        scoped = ctx.landed.identified(streams.FIELDS, jira.custom_fields())
    yield from ctx.snapshot(streams.FIELDS, list({field["id"]: field for field in (*scoped, *fields)}.values()))
    with ctx.optional("organizations"):
        yield Page(streams.ORGANIZATIONS, jira.desk_list("organization"))


def _changed_issues(reader: IssueReader, projects: list[str], has_new_projects: bool) -> Iterator[Yield]:
    """Reads changed issues. The watermark is when the pass began, since an issue can change once read."""
    ctx = reader.ctx
    if has_new_projects:  # their issues are older than the watermark
        floor = ctx.start_date or EPOCH
        ctx = replace(ctx, since=min(floor, ctx.since or floor))
    cursor = ctx.cursor(streams.ISSUES.name, timedelta(minutes=ctx.settings.overlap_minutes))
    place = cursor.resume
    if not place or place["projects"] != projects:
        place = {"projects": projects, "began": iso(ctx.http.now()), "created_from": 0}
    changed = f" AND updated >= {jql_time(cursor.start)}" if cursor.start > EPOCH else ""
    for issues, reached in reader.jira.search(f"project in ({','.join(projects)}){changed}", place["created_from"]):
        yield from reader.land(issues)
        cursor.advance({**place, "created_from": reached}, parse_instant(place["began"]))
    cursor.finish(ctx.http.now())
    ctx.state["projects"] = projects
