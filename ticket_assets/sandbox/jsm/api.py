"""Jira's endpoints, with its paging and its traps."""

import base64
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from ticket_assets.extract.records import Record
from ticket_assets.sandbox.api import Api, Request, Response, Route
from ticket_assets.sandbox.jsm import jql, records, site
from ticket_assets.sandbox.replay import Ticket
from ticket_assets.sandbox.world import World

_EMAIL, _SECRET = "agent1@support-team.example", "synthetic-secret"
_SIGNED_IN = ("Basic " + base64.b64encode(f"{_EMAIL}:{_SECRET}".encode()).decode(), f"Bearer {_SECRET}")
_GATEWAY = r"(?:/ex/jira/[\w-]+)?"
_TENANT_PATH = "/_edge/tenant_info"  # open to anyone
_LIST_PAGE = 50
_SCOPES = {
    "myself": "read:jira-user",
    "user": "read:jira-user",
    "servicedesk": "read:servicedesk-request",
    "organization": "read:organization:jira-service-management",
}
"""By the end of the path. All else needs `read:jira-work`."""


def _error(status: int, message: str) -> Response:
    return Response(status, {"errorMessages": [message]})


class JsmApi(Api):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.token_has_expired = False
        self.translations: Mapping[str, str] = {}
        """The names of the account's own language, which it is sent unless it forces English."""
        self.page_size = 100
        self.changelog_page_size = 1000
        self.projects = dict(site.PROJECTS)
        """The service projects that the account can see."""
        self.project_of: dict[int, str] = {}
        """The project of each story that is not in the first."""

    def settings(self) -> dict[str, Any]:
        return {"email": _EMAIL, "api_token": _SECRET}

    def external_id(self, story_id: int) -> str:
        return site.issue_id(story_id)

    def mailbox_of(self, ticket: Ticket) -> str | None:
        return site.PROJECT_NAMES.get(self._project(ticket))

    def refusal(self, request: Request) -> Response | None:
        """Search allows anonymous callers, and shows them nothing."""
        is_signed_in = request.headers.get("authorization") in _SIGNED_IN and not self.token_has_expired
        if is_signed_in or request.path == _TENANT_PATH:
            return None
        headers = {"X-Seraph-LoginReason": "AUTHENTICATED_FAILED"}
        if request.path.endswith("/search/jql"):
            return Response(200, {"issues": [], "isLast": True}, headers)
        return Response(401, b"Client must be authenticated to access this resource.", headers)

    def scope_refusal(self, request: Request) -> Response | None:
        name = request.path.rpartition("/")[2]
        if request.path != _TENANT_PATH and not self.permits(_SCOPES.get(name, "read:jira-work")):
            return Response(401, {"code": 401, "message": "Unauthorized; scope does not match"})
        if name == "user" and not self.permits("Browse users and groups"):
            return _error(403, "You do not have the permission to see this user.")
        return None

    def endpoint(self, request: Request) -> str:
        """The two desk lists share a route, and a search may be for ids or for whole issues."""
        return f"{super().endpoint(request)} {request.path.rpartition('/')[2]} {request.query.get('fields', '')}"

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        key = site.issue_id(story_id)
        if request.path.endswith("/changelog/bulkfetch"):
            return key in request.body["issueIdsOrKeys"]
        return request.path.endswith(f"/issue/{key}/comment")

    def handle(self, request: Request) -> Response:
        response = super().handle(request)
        language = (request.headers.get("accept-language"), request.headers.get("x-force-accept-language"))
        if not self.translations or language == ("en", "true"):
            return response
        return replace(response, body=site.translated(response.body, self.translations))

    def routes(self) -> Iterable[Route]:
        handlers: dict[tuple[str, str], Callable[..., Any]] = {
            ("GET", "serverInfo"): lambda _: {"deploymentType": "Cloud", "versionNumbers": [1001, 0, 0]},
            ("GET", "myself"): lambda _: site.user(self.world, 1),
            ("GET", "user"): self._user,
            ("GET", "status"): lambda _: [site.listed_status(name) for name in site.STATUSES],
            ("GET", "field"): lambda _: site.field_records(self.world)[:-1],  # the last is scoped to a project
            ("GET", "field/search"): self._field_search,
            ("GET", "search"): lambda _: _error(410, "The requested API has been removed."),
            ("GET", "search/jql"): lambda request: self._search(request.query),
            ("POST", "search/jql"): lambda request: self._search(request.body),
            ("POST", "search/approximate-count"): self._count,
            ("POST", "issue/bulkfetch"): self._bulk_issues,
            ("POST", "changelog/bulkfetch"): self._changelogs,
            ("GET", r"issue/(\d+)/comment"): self._comments,
        }
        for (method, pattern), handler in handlers.items():
            yield method, f"{_GATEWAY}/rest/api/3/{pattern}", handler
        yield "GET", _TENANT_PATH, lambda _: {"cloudId": f"00000000-0000-4000-8000-{self.account_number:012d}"}
        yield "GET", f"{_GATEWAY}/rest/servicedeskapi/(servicedesk|organization)", self._desk_list

    def _user(self, request: Request) -> Any:
        found = [key for key in self.world.people if site.account_id(key) == request.query.get("accountId")]
        return site.user_record(self.world, found[0]) if found else _error(404, "Specified user does not exist.")

    def _project(self, ticket: Ticket) -> str:
        return self.project_of.get(ticket.id, next(iter(site.PROJECTS)))

    def _visible(self) -> dict[str, Ticket]:
        hidden = site.PROJECTS.keys() - self.projects.keys()
        return {
            site.issue_id(ticket.id): ticket
            for ticket in self.tickets.values()
            if not (ticket.is_deleted or ticket.is_spam or self._project(ticket) in hidden)
        }

    def _issue(self, ticket: Ticket) -> Record:
        project = self._project(ticket)
        return self.cached(f"issue {ticket.id} in {project}", lambda: records.issue(self.world, ticket, project))

    def _search(self, asked: Mapping[str, Any]) -> Any:
        """A token is an offset into the results as they stand now."""
        try:
            found = jql.select(map(self._issue, self._visible().values()), asked.get("jql", ""))
        except ValueError as error:
            return _error(400, str(error))
        cap = 5000 if _names(asked, "fields") <= {"id"} else self.page_size
        start = int(asked.get("nextPageToken") or 0)
        end = start + min(cap, int(asked.get("maxResults", 50)))
        following = {"nextPageToken": str(end)} if end < len(found) else {}
        return {"issues": [_shown(issue, asked) for issue in found[start:end]], "isLast": not following, **following}

    def _count(self, request: Request) -> Any:
        return {"count": len(jql.select(map(self._issue, self._visible().values()), request.body["jql"]))}

    def _bulk_issues(self, request: Request) -> Any:
        ids, visible = request.body["issueIdsOrKeys"], self._visible()
        if not 0 < len(ids) <= 100:
            return _error(400, "Give between 1 and 100 issues.")
        issues = [_shown(self._issue(visible[key]), request.body) for key in ids if key in visible]
        return {"issues": issues, "issueErrors": []}

    def _changelogs(self, request: Request) -> Any:
        ids, fields, visible = request.body["issueIdsOrKeys"], request.body.get("fieldIds", []), self._visible()
        if not 0 < len(ids) <= 1000 or len(fields) > 10:
            return _error(400, "Give between 1 and 1000 issues, and at most 10 fields.")
        entries = [
            (key, history)
            for key in ids
            if key in visible
            for history in records.histories(self.world, visible[key])
            if not fields or history["items"][0]["fieldId"] in fields
        ]
        start = int(request.body.get("nextPageToken") or 0)
        end = start + min(self.changelog_page_size, request.body.get("maxResults", 1000))
        logs = [
            {"issueId": key, "changeHistories": [history for _, history in group]}
            for key, group in groupby(entries[start:end], key=lambda entry: entry[0])
        ]
        return {"issueChangeLogs": logs, "nextPageToken": str(end) if end < len(entries) else None}

    def _comments(self, request: Request, issue_id: str) -> Any:
        if (ticket := self._visible().get(issue_id)) is None:
            return _error(404, "Issue does not exist or you do not have permission to see it.")
        thread, start = records.comments(self.world, ticket), int(request.query.get("startAt", 0))
        size = min(self.page_size, int(request.query.get("maxResults", 100)))
        return {"comments": thread[start : start + size], "startAt": start, "maxResults": size, "total": len(thread)}

    def _field_search(self, request: Request) -> Record:
        fields, start = site.field_records(self.world), int(request.query.get("startAt", 0))
        return {"values": fields[start : start + _LIST_PAGE], "isLast": start + _LIST_PAGE >= len(fields)}

    def _desk_list(self, request: Request, name: str) -> Record:
        values = [{"id": str(found.id), "name": found.name} for found in self.world.organizations.values()]
        if name == "servicedesk":
            values = [
                {"id": key[-1], "projectId": key, "projectKey": code, "projectName": site.PROJECT_NAMES.get(key, code)}
                for key, code in self.projects.items()
            ]
        start = int(request.query.get("start", 0))
        return {"values": values[start : start + _LIST_PAGE], "isLastPage": start + _LIST_PAGE >= len(values)}


def _names(asked: Mapping[str, Any], parameter: str) -> set[str]:
    given = asked.get(parameter) or []
    return set(given.split(",") if isinstance(given, str) else given)


def _shown(issue: Record, asked: Mapping[str, Any]) -> Record:
    """Only the id, unless fields and properties are asked for."""
    fields, shown = _names(asked, "fields") - {"id"}, {"id": issue["id"]}
    if fields:
        chosen = {name: value for name, value in issue["fields"].items() if fields & {name, "*all"}}
        shown |= {"key": issue["key"], "fields": chosen}
    if properties := _names(asked, "properties"):
        shown["properties"] = {name: value for name, value in issue["properties"].items() if name in properties}
    return shown
