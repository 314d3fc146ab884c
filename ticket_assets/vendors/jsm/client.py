"""Jira's endpoints, and their ways of paging."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from ticket_assets.errors import SourceError
from ticket_assets.extract.http import Http, RefusedError, UnavailableError, listed
from ticket_assets.extract.records import Record, dig
from ticket_assets.extract.times import epoch_seconds, parse_instant
from ticket_assets.vendors.jsm.settings import JsmSettings
from ticket_assets.vendors.jsm.streams import ISSUES, RATING_COMMENT

API = "/rest/api/3"
DESK_API = "/rest/servicedeskapi"
PAGE = 100
_ID_PAGE = 5000
_WHOLE_ISSUE = {"fields": ["*all"], "properties": ["request.channel.type", RATING_COMMENT]}
_WORK_SCOPE = "read:jira-work"
_OTHER_SCOPES = {
    f"{API}/myself": "read:jira-user",
    f"{API}/user": "read:jira-user, and the global permission Browse users and groups",
    f"{DESK_API}/servicedesk": "read:servicedesk-request, to an agent of every service project",
    f"{DESK_API}/organization": "read:organization:jira-service-management, or the classic manage:servicedesk-customer",
}


def jql_time(instant: datetime) -> int:
    """A time for JQL: epoch milliseconds, rounded down to the minute. A date would be read in the user's zone."""
    return epoch_seconds(instant) // 60 * 60_000


class Jira:
    def __init__(self, http: Http, settings: JsmSettings, warn: Callable[[str], None]) -> None:
        self._http = http
        self._warn = warn
        self._prefix = f"/ex/jira/{settings.cloud_id}" if settings.cloud_id else ""
        self._refused = (
            "Jira refused the credentials and answered as to an anonymous caller. API tokens expire within a year: "
            f"check {settings.credential_names()}."
        )

    def _call(self, method: str, path: str, **options: Any) -> Any:
        reply = self._http.request(method, self._prefix + path, scope=_OTHER_SCOPES.get(path, _WORK_SCOPE), **options)
        if reply.headers.get("X-Seraph-LoginReason", "OK") != "OK":
            raise RefusedError(self._refused, reply, 401)
        return reply.body

    def require_sign_in(self) -> str:
        """Checks the token, and returns the account's id. Search answers an expired token with 200 and no issues."""
        if not (account_id := dig(self._call("GET", f"{API}/myself"), "accountId")):
            raise SourceError(self._refused)
        return str(account_id)

    def user(self, account_id: str) -> Any:
        return self._call("GET", f"{API}/user", params={"accountId": account_id})

    def array(self, name: str) -> list[Record]:
        return listed({name: self._call("GET", f"{API}/{name}")}, name)

    def desk_list(self, name: str) -> list[Record]:
        return self._by_offset(f"{DESK_API}/{name}", "values", "start", {"limit": PAGE})

    def first_of_desk_list(self, name: str) -> list[Record]:
        return listed(self._call("GET", f"{DESK_API}/{name}", params={"start": 0, "limit": 1}), "values")

    def approximate_count(self, condition: str) -> Any:
        return dig(self._call("POST", f"{API}/search/approximate-count", json={"jql": condition}), "count")

    def custom_fields(self) -> list[Record]:
        return self._by_offset(f"{API}/field/search", "values", "startAt", {"maxResults": PAGE, "type": "custom"})

    def comments(self, issue_id: str) -> list[Record]:
        params = {"maxResults": PAGE, "orderBy": "created"}
        return self._by_offset(f"{API}/issue/{issue_id}/comment", "comments", "startAt", params)

    def _by_offset(self, path: str, key: str, offset: str, params: Record) -> list[Record]:
        """Reads an offset-paged list. A page may be short, so only a flag or the total ends it."""
        records: list[Record] = []
        while True:
            body = self._call("GET", path, params={**params, offset: len(records)})
            page = listed(body, key)
            repeats = bool(page) and page == records[-len(page) :]
            records += page
            if not repeats and body.get("isLastPage", body.get("isLast", len(records) >= body.get("total", 0))):
                return records
            if repeats or not page:
                raise SourceError(f"Jira says {path} has more but sends nothing new. The next run tries again.")

    def _by_token(self, method: str, path: str, key: str, request: Record) -> Iterator[tuple[list[Record], bool]]:
        """Each page, and whether it is the last. A short or empty page need not be."""
        used: set[str] = set()
        while True:
            body = self._call(method, f"{API}/{path}", **{"params" if method == "GET" else "json": request})
            records, token = listed(body, key), body.get("nextPageToken")
            if token in used or (not token and body.get("isLast") is False):
                raise SourceError(f"Jira's {path} has more but gives no new page token. The next run tries again.")
            yield records, not token
            if not token:
                return
            used.add(token)
            request = {**request, "nextPageToken": token}

    def search(self, condition: str, created_from: int = 0) -> Iterator[tuple[list[Record], int]]:
        """Each page of whole issues, with the `created_from` that resumes after it.

        A page token may be an offset, which skips an issue when an earlier one moves or goes. So the order is one that
        edits cannot change, and a token is followed only through issues that were created in the same minute.
        """
        is_strict = True
        while True:
            bound = f" AND created >= {created_from}" if created_from else ""
            jql = f"{condition}{bound} ORDER BY created ASC, key ASC"
            # Without failFast, which only GET takes, a field that fails to load is left out in silence.
            request = {"jql": jql, "maxResults": PAGE, "failFast": str(is_strict).lower(), **_WHOLE_ISSUE}
            try:
                for issues, is_last in self._by_token("GET", "search/jql", "issues", request):
                    times = filter(None, (parse_instant(dig(issue, "fields.created")) for issue in issues))
                    reached = max([created_from, *map(jql_time, times)])
                    if not is_strict:
                        self._warn("Jira could not load a field of some issue, so a page was read without that value.")
                    yield issues, reached
                    if is_last:
                        return
                    if reached > created_from:
                        created_from, is_strict = reached, True
                        break
            except UnavailableError as error:
                if error.status != 500 or not is_strict:
                    raise
                is_strict = False  # or one issue's broken field would hold back every issue after it

    def issue_ids(self, condition: str) -> set[str]:
        request = {"jql": f"{condition} ORDER BY created ASC, key ASC", "maxResults": _ID_PAGE, "fields": ["id"]}
        pages = self._by_token("GET", "search/jql", "issues", request)
        return {key for page, _ in pages for key in map(ISSUES.id_of, page) if key}

    def issues(self, ids: Sequence[str]) -> tuple[list[Record], set[str]]:
        """Those of up to `PAGE` issues that exist, read without the search index; and the ids that failed to load."""
        body = self._call("POST", f"{API}/issue/bulkfetch", json={"issueIdsOrKeys": ids, **_WHOLE_ISSUE})
        failed = {str(dig(error, "id")) for error in dig(body, "issueErrors") or ()}
        return listed(body, "issues"), failed if failed <= set(ids) else set(ids)

    def changelogs(self, ids: Sequence[str]) -> list[Record]:
        """Entries of `issueId` and `changeHistories`. One issue's history can span several.

        They are of every field, since Jira filters by at most ten.
        """
        request = {"issueIdsOrKeys": ids, "maxResults": 1000}
        pages = self._by_token("POST", "changelog/bulkfetch", "issueChangeLogs", request)
        return [log for page, _ in pages for log in page]
