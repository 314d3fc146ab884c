"""How a vendor declares the file that its export button gives. Reading it, and the manual's tables, follow from this.

A row lands as one record. Each cell that is not empty is `[header, text]`, and has a third item, its value, where SQL
could not work that out on every warehouse: an instant in UTC, a number of seconds, or the API's spelling of a word.

    {"id": "4711", "ticket_id": "4711",
     "cells": {"subject": ["Subject", "No paper"], "created_at": ["Created", "3/3/26 10:00", "2026-03-03T09:00:00Z"]},
     "requester": {"id": [...], "name": [...], "email": [...]},
     "fields": [{"id": "plan", "header": "Plan [list]", "text": "Gold"}],
     "messages": [["Description", "The tray is empty."]],
     "unused": [["Group stations", "1"]]}
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ticket_assets.extract.records import Page, Record, Stream
from ticket_assets.privacy.fields import Part, Who

EXPORT = Stream("export", "The rows of imported CSV and Excel exports.", updated_at=None, parent="ticket_id")
EXPORT_FIELDS = Stream("export_fields", "The columns of those exports that are custom fields.", updated_at=None)
EXPORTED = "_exported"
"""Marks a ticket that came from a JSON export. It lands among the API's tickets, whose next version has no mark."""
PEOPLE = ("requester", "assignee", "author")
"""Their cells are kept together, as a profile that erasure can empty."""
PERSONAL = Part(
    requester=Who("requester.id.2", "requester.email.1"),
    excerpts="cells.body.1 cells.rating_comment.1 messages.*.1",
    details="cells.subject.1 unused.*.1",
    fields="fields.*.text fields.*.value",
    mentions=" ".join(f"{person}.name.1" for person in PEOPLE),
    parts=(
        Part("requester", profile=Who("id.2", "email.1", "name.1")),
        *(Part(person, profile=Who("id.2", "name.1", "name.1")) for person in ("assignee", "author")),
    ),
)

Kind = Literal["text", "id", "choice", "tags", "time", "number", "minutes", "seconds", "clock"]
"""A `clock` is a duration written as h:mm or h:mm:ss. A `choice` has a value only if it is one of a few words."""
Reading = Callable[[str], Any]
"""Gives the value of a cell's text. It raises ValueError for text that it cannot read."""


def plain(text: str) -> str:
    """A header or a word, without the case, spaces and punctuation that saving a file again may change."""
    return re.sub(r"[\W_]", "", text.casefold())


def one_of(values: Mapping[str, object]) -> Reading:
    known = {plain(word): value for word, value in values.items()}

    def read(text: str) -> object:
        if (word := plain(re.sub(r"[.,]0+$", "", text))) not in known:
            raise ValueError(text)
        return known[word]

    return read


def respelled(spellings: Mapping[str, str]) -> Reading:
    """For text that the API spells another way. Any other text stays as it is."""
    known = {plain(word): spelling for word, spelling in spellings.items()}
    return lambda text: known.get(plain(text))


def yes_or_no(yes: object = True, no: object = False) -> Reading:
    return one_of(
        dict.fromkeys(("true", "yes", "y", "1", "wahr", "vrai", "verdadero"), yes)
        | dict.fromkeys(("false", "no", "n", "0", "falsch", "faux", "falso"), no)
    )


def tags_split_by(separator: str) -> Reading:
    return lambda text: [tag.strip() for tag in re.split(separator, text) if tag.strip()]


_TIMED = ("first_response", "first_resolution", "resolution", "requester_wait", "agent_wait", "on_hold")
_NAMES: dict[Kind, tuple[str, ...]] = {
    "id": ("id", "message_id", "requester_id", "assignee_id", "team_id", "organization_id", "account_id", "parent_id"),
    "text": (
        *("number", "subject", "status", "priority", "channel", "type", "brand", "form", "team", "organization"),
        *("requester_name", "requester_email", "assignee_name", "author_name", "rating_comment", "body"),
        *("mailbox", "bot_outcome", "rating_offer", "messages", "unused"),
    ),
    "choice": (
        *("status_category", "rating", "ai_agent", "direction", "is_escalated", "is_autoreply", "is_first_message"),
        *("is_first_response_late", "is_resolution_late", "bot_rating"),
    ),
    "tags": ("tags",),
    "time": (
        *("created_at", "updated_at", "first_assigned_at", "first_response_at", "first_resolved_at", "resolved_at"),
        *("closed_at", "first_response_due_at", "resolution_due_at"),
    ),
    "number": ("reopens", "replies"),
    "minutes": ("reply_time", *(f"{measure}_{basis}" for measure in _TIMED for basis in ("time", "business_time"))),
}
KINDS = {name: kind for kind, names in _NAMES.items() for name in names}
"""Our names for columns. `messages` is text that is only kept, and `unused` is anything else that is.

The value of a `rating` is its score from 0 to 1 or, where none was given, whether one was asked for. A rating counts
as an offer only where its column is also `rating_offer`, since elsewhere the unanswered offers are missing.
"""
_READINGS: dict[str, Reading] = {
    "tags": tags_split_by("[,;]"),
    **dict.fromkeys(("rating", "bot_rating"), one_of({str(stars): (stars - 1) / 4 for stars in range(1, 6)})),
    "status_category": one_of({status: status for status in ("new", "open", "resolved", "closed")}),
    "ai_agent": yes_or_no("bot", "human"),
    "direction": one_of({"inbound": "inbound", "outbound": "outbound"}),
    **{name: yes_or_no() for name in KINDS if name.startswith("is_")},
}


class Column:
    """What the cells under some headers hold. Where a row has several cells for one name, the first declared wins.

    `also` is a second name, which gets the cell's text as it is.
    """

    def __init__(
        self, name: str, *headers: str, kind: Kind | None = None, read: Reading | None = None, also: str | None = None
    ) -> None:
        self.name, self.headers, self.also = name, headers, also
        self.kind = kind or KINDS[name]
        self.read = read or _READINGS.get(name)


@dataclass(frozen=True)
class JsonExport:
    """An export of JSON records, which land in the API's own streams."""

    begins_with: Callable[[Record], bool]
    is_unlike_the_api: Callable[[Record], bool]
    """Whether such a first record shows that the file cannot be saved responses."""
    pages: Callable[[Iterable[Record]], Iterator[Page]]
    gaps: tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    evidence: str = ""
    """What our knowledge of the file rests on, for the manual."""
    columns: tuple[Column, ...] = ()
    blanks: tuple[str, ...] = ()
    """What it writes in place of nothing."""
    custom_field: Callable[[str], tuple[str, str]] = lambda header: (header, "text")
    """Gives the title and the type of the custom field that any other column becomes."""
    url: str | None = None
    """A ticket's address, from `{site}`, `{id}` and `{number}`."""
    priority_from_tags: bool = False
    gaps: tuple[str, ...] = ()
    """What it tells less well than the API, beyond the `LACKS` that follow from its columns."""
    json: JsonExport | None = None

    def lacks(self, names: set[str], *, has_schedule: bool = False) -> list["Lack"]:
        """What a file with the columns of these names cannot tell."""
        if self.priority_from_tags and "tags" in names:
            names = names | {"priority"}
        untold = {lack.what for lack in LACKS if names.isdisjoint(lack.told_by)}
        return [lack for lack in LACKS if (lack.needs if has_schedule and lack.needs else lack.what) in untold]


@dataclass(frozen=True)
class Lack:
    """Something that a file cannot tell without one of some columns."""

    what: str
    told_by: tuple[str, ...]
    nulls: tuple[str, ...] = ()
    """The columns of `fct_ticket` that are then null."""
    needs: str | None = None
    """With a `schedule`, this is told unless that other lack applies."""


_RESPONSE, _RESOLUTION = "first response", "time of resolution"
LACKS = (
    Lack(
        _RESPONSE,
        ("first_response_at", "first_response_time", "direction"),
        ("first_response_at_utc", "first_response_minutes_calendar"),
    ),
    Lack(
        _RESOLUTION,
        ("resolved_at", "closed_at", "resolution_time"),
        ("resolved_at_utc", "total_resolution_minutes_calendar"),
    ),
    Lack(
        "business minutes to the first response",
        ("first_response_business_time",),
        ("first_response_minutes_business",),
        _RESPONSE,
    ),
    Lack(
        "business minutes to the resolution",
        ("resolution_business_time",),
        ("total_resolution_minutes_business",),
        _RESOLUTION,
    ),
    *(
        Lack(f"{wait.replace('_', ' ')} time", (f"{wait}_time",), (f"{wait}_minutes_calendar",))
        for wait in ("requester_wait", "agent_wait", "on_hold")
    ),
    Lack("messages", ("direction",)),
    Lack("number of replies", ("replies", "direction"), ("agent_reply_count",)),
    Lack("reopens", ("reopens",), ("reopen_count",)),
    Lack("first assignment", ("first_assigned_at",), ("first_assignment_at_utc",)),
    Lack("SLA verdicts", ("is_first_response_late", "is_resolution_late"), ("is_sla_breached",)),
    Lack("ratings", ("rating",), ("csat_score",)),
    Lack("requester's e-mail address, by which accounts match and `erase` finds a person", ("requester_email",)),
    Lack("assignee", ("assignee_id", "assignee_name"), ("assignee_user_pk",)),
    Lack("team", ("team_id", "team"), ("team_pk",)),
    Lack("priority", ("priority",), ("priority_raw",)),
    Lack("channel", ("channel",), ("channel_raw",)),
    Lack("which tickets an AI agent handled", ("ai_agent",)),
)
NEVER_TOLD = (
    "history: no changes of status, priority or assignee, and so only an estimate of the backlog on past days",
    "merges and deletions",
    "business hours: without a `schedule`, open tickets have no age in business minutes",
)
