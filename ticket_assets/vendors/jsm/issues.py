"""Lands a page of issues together with their comments and history."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ticket_assets.errors import SourceError
from ticket_assets.extract.children import UNEXPECTED_SHAPE
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import RefusedError, listed
from ticket_assets.extract.records import Page, Record, Yield, dig
from ticket_assets.privacy.fields import values
from ticket_assets.vendors.jsm.client import Jira
from ticket_assets.vendors.jsm.settings import JsmSettings
from ticket_assets.vendors.jsm.streams import CHANGELOGS, COMMENTS, ISSUES, USERS, embedded_comments

Context = SyncContext[JsmSettings]
Histories = dict[str, list[Record]]
"""Changelog entries, by issue id."""

_TRACKED_FIELDS = ("status", "priority", "assignee", "resolution", "labels")
_VOLATILE = ("expand", "lastViewed", "friendly", "withinCalendarHours")


@dataclass(frozen=True)
class IssueReader:
    ctx: Context
    jira: Jira
    _asked_for: set[str] = field(default_factory=set)
    """The apps that this sync has looked up."""

    def land(self, page: Sequence[Record]) -> Iterator[Yield]:
        """Yields history and comments before their issues, so that an interrupted sync reads the issues again."""
        issues = [(str(issue["id"]), issue) for issue in self.ctx.landed.identified(ISSUES, page)]
        ids = [key for key, _ in issues]
        try:
            histories = self._histories(ids)
        except (SourceError, *UNEXPECTED_SHAPE):
            histories = None  # one issue can fail the batch, so each is asked for by itself
        self.jira.require_sign_in()
        for key in ids:
            yield from self.ctx.children.read("history", key, self._history(key, histories), key)
        known = self.ctx.landed.latest(ISSUES, ids)
        kept = []
        for key, issue in issues:
            earlier = known.get(key)
            # Yielding the stored version again lands nothing, unless it brings back an issue that had gone.
            newest = (
                issue if earlier is None or _supersedes(self.ctx.landed.as_landed(ISSUES, issue), earlier) else earlier
            )
            if newest is issue or ((self.ctx.sweep or self.ctx.since) and not _has_whole_thread(issue)):
                yield from self.ctx.children.read("comments", key, self._comments(key, issue), key)
            yield from self._apps(_assigned_apps(issue, (histories or {}).get(key, [])))
            kept.append(newest)
        yield Page(ISSUES, kept)

    def retry(self) -> Iterator[Yield]:
        """Read what earlier runs could not. An issue that has since gone needs no history or comments."""

        def if_live(read: Callable[[str], Iterator[Yield]]) -> Callable[[str], Iterable[Yield]]:
            return lambda key: read(key) if key in self.ctx.landed.live_ids(ISSUES) else ()

        yield from self.ctx.children.retry("history", if_live(self._history))
        yield from self.ctx.children.retry("comments", if_live(self._comments))
        yield from self.ctx.children.retry("apps", self._app)

    def _histories(self, ids: Sequence[str]) -> Histories:
        histories: Histories = defaultdict(list)
        for log in self.jira.changelogs(ids) if ids else ():
            if isinstance(log, dict):
                histories[str(log["issueId"])] += _of_tracked_fields(listed(log, "changeHistories"))
            else:
                self.ctx.landed.identified(CHANGELOGS, [log])  # counts it
        return histories

    def _history(self, issue_id: str, histories: Histories | None = None) -> Iterator[Yield]:
        if histories is None:
            histories = self._histories([issue_id])
            self.jira.require_sign_in()
        yield Page(CHANGELOGS, histories.get(issue_id, []), issue_id)

    def _comments(self, issue_id: str, issue: Record | None = None) -> Iterator[Yield]:
        if issue and _has_whole_thread(issue):
            yield from self.ctx.snapshot(COMMENTS, embedded_comments(issue), issue_id, of_ticket=True)
            return
        try:
            comments = self.jira.comments(issue_id)
        except RefusedError as error:
            if error.status != 404:
                raise
            self.jira.require_sign_in()  # if it passes, the issue was deleted after the search
            return
        if comments:
            yield from self.ctx.snapshot(COMMENTS, comments, issue_id, of_ticket=True)

    def _apps(self, account_ids: set[str]) -> Iterator[Yield]:
        """Fetches new apps' user records, the only place that is documented to say whether one is a Rovo agent."""
        for account_id in sorted(account_ids - self._asked_for):
            self._asked_for.add(account_id)
            if not self.ctx.landed.latest(USERS, [account_id]):
                yield from self.ctx.children.read("apps", account_id, self._app(account_id), None)

    def _app(self, account_id: str) -> Iterator[Yield]:
        with self.ctx.optional("the search for AI agents among assignees"):
            yield Page(USERS, [self.jira.user(account_id)])


def _of_tracked_fields(entries: Iterable[Record]) -> Iterator[Record]:
    """Leaves out changes that no model reads, such as a description's earlier text. Landing judges an odd entry."""
    for entry in entries:
        items = dig(entry, "items")
        if not isinstance(items, list):
            yield entry
        elif kept := list(filter(_is_tracked, items)):
            yield {**entry, "items": kept}


def _is_tracked(item: Any) -> bool:
    name = str(dig(item, "fieldId") or dig(item, "field") or "").lower()
    return not name or name in _TRACKED_FIELDS or name.startswith("customfield_")


def _assigned_apps(issue: Record, history: list[Record]) -> set[str]:
    """The account ids of the apps that were ever assigned this issue.

    A change of assignee gives only ids, so an app is recognized only where it is the assignee now, or has acted.
    """
    assignee = dig(issue, "fields.assignee")
    people = [assignee, *(dig(entry, "author") for entry in (*embedded_comments(issue), *history))]
    apps = {str(dig(person, "accountId")) for person in people if dig(person, "accountType") == "app"}
    if not apps:
        return apps
    moves = [item for item in values(history, "*.items.*") if dig(item, "fieldId") == "assignee"]
    return apps & set(map(str, (dig(assignee, "accountId"), *values(moves, "*.from"), *values(moves, "*.to"))))


def _has_whole_thread(issue: Record) -> bool:
    """Whether the embedded comments (at most 20) are complete, and say whether each is public."""
    comments = embedded_comments(issue)
    return dig(issue, "fields.comment.total") == len(comments) and all("jsdPublic" in comment for comment in comments)


def _supersedes(issue: Record, earlier: Record) -> bool:
    """Whether this version should replace the loaded one. A lagging search index can send an older one."""
    updated, was_updated = ISSUES.updated_at_of(issue), ISSUES.updated_at_of(earlier)
    if updated and was_updated and updated != was_updated:
        return updated > was_updated
    return bool(_settled(issue) != _settled(earlier))


def _settled(value: Any) -> Any:
    """A value less what differs from one reading to the next, such as a running clock's elapsed time."""
    if not isinstance(value, dict):
        return [_settled(item) for item in value] if isinstance(value, list) else value
    ticking: tuple[str, ...] = ()
    if "paused" in value:
        ticking = ("breachTime",) if value["paused"] else ("elapsedTime", "remainingTime")
    return {key: _settled(item) for key, item in value.items() if key not in _VOLATILE and key not in ticking}
