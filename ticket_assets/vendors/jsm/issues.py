"""Lands a page of issues together with their comments and history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.http import RefusedError, listed
from ticket_assets.extract.records import Page, Record, Yield, dig
from ticket_assets.vendors.jsm.client import Jira
from ticket_assets.vendors.jsm.settings import JsmSettings
from ticket_assets.vendors.jsm.streams import CHANGELOGS, COMMENTS, ISSUES, embedded_comments

Context = SyncContext[JsmSettings]

_VOLATILE = ("expand", "lastViewed", "friendly", "withinCalendarHours")


@dataclass(frozen=True)
class IssueReader:
    ctx: Context
    jira: Jira
    tracked_fields: Sequence[str]

    def land(self, issues: Sequence[Record]) -> Iterator[Yield]:
        """Children come first, so that a sync that stops midway still finds their issue changed."""
        ids = [key for key in map(ISSUES.id_of, issues) if key]
        logs = self.jira.changelogs(ids, self.tracked_fields) if ids else []
        self.jira.require_sign_in()
        for log in logs:
            yield Page(CHANGELOGS, listed(log, "changeHistories"), str(log["issueId"]))
        known = self.ctx.landed.latest(ISSUES, ids)
        kept = []
        for issue in issues:
            issue_id = ISSUES.id_of(issue)
            earlier = known.get(issue_id or "")
            # Yielding the stored version again lands nothing, unless it brings back an issue that had gone.
            newest = issue if earlier is None or _supersedes(self.ctx.screened(ISSUES, issue), earlier) else earlier
            if issue_id and (newest is issue or ((self.ctx.sweep or self.ctx.since) and not _has_whole_thread(issue))):
                yield from self._comments(issue_id, issue)
            kept.append(newest)
        yield Page(ISSUES, kept)

    def _comments(self, issue_id: str, issue: Record) -> Iterator[Yield]:
        if _has_whole_thread(issue):
            yield from self.ctx.snapshot(COMMENTS, embedded_comments(issue), issue_id)
            return
        try:
            comments = self.jira.comments(issue_id)
        except RefusedError as error:
            if error.status != 404:
                raise
            self.jira.require_sign_in()  # if it passes, the issue was deleted after the search
            return
        if comments:
            yield from self.ctx.snapshot(COMMENTS, comments, issue_id)


def _has_whole_thread(issue: Record) -> bool:
    """Search embeds at most 20 comments. Without `jsdPublic`, a note would pass for a reply."""
    comments = embedded_comments(issue)
    return dig(issue, "fields.comment.total") == len(comments) and all("jsdPublic" in comment for comment in comments)


def _supersedes(issue: Record, earlier: Record) -> bool:
    """A lagging search index can send an older version than it did before."""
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
