"""What a vendor package declares."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ticket_assets.config.source import ConnectionSettings
from ticket_assets.extract.children import UNREAD
from ticket_assets.extract.context import SyncContext
from ticket_assets.extract.feeds import Connectors
from ticket_assets.extract.gaps import Gap
from ticket_assets.extract.http import Http
from ticket_assets.extract.layouts import EXPORT, EXPORT_FIELDS, PERSONAL, Layout
from ticket_assets.extract.probe import Probe
from ticket_assets.extract.records import Page, Stream, Yield
from ticket_assets.privacy.fields import Personal

Capability = Literal[
    "status_history",
    "assignment_history",
    "team_history",
    "field_history",
    "priority",
    "ticket_type",
    "brands",
    "forms",
    "mailboxes",
    "parents",
    "organizations",
    "merges",
    "deletions",
    "spam",
    "bots",
    "ai_agents",
    "bot_outcomes",
    "bot_ratings",
    "schedules",
    "holidays",
    "sla_clocks",
    "custom_fields",
    "csat",
    "csat_comments",
    "csat_reasons",
    "csat_offers",
    "vendor_durations",
]


def _no_side_loads(stream: Stream, body: Any) -> Iterable[Page]:
    return ()


@dataclass(frozen=True)
class Vendor:
    name: str
    title: str
    settings: type[ConnectionSettings]
    streams: tuple[Stream, ...]
    connect: Callable[[Any], Http]
    """Build the signed-in client from this vendor's settings, without calling the API."""
    sync: Callable[[SyncContext[Any]], Iterator[Yield]]
    check_access: Callable[[Probe[Any]], None] | None = None
    """Try each permission that `sync` needs, for `doctor`."""
    account_id: Callable[[Http, Any], object] = lambda http, settings: None
    """Ask for the id of the account that the credentials open. Without one, an account is known by its address."""
    example_url: str | None = None
    """What `base_url` looks like, where it has no default."""
    kind: Literal["help_desk", "accounts"] = "help_desk"
    lacks: Mapping[Capability, str] = field(default_factory=dict)
    """What the vendor cannot provide, and why."""
    side_loads: Callable[[Stream, Any], Iterable[Page]] = _no_side_loads
    """Records of other streams that a saved response body of a stream also holds."""
    connectors: Connectors = field(default_factory=Connectors)
    gaps: tuple[Gap, ...] = ()
    export: Layout = field(default_factory=Layout)
    personal: Personal = field(default_factory=Personal)
    form_id: Callable[[str], str] = str
    """A form's id as staging spells it, given as a user may type it in a rule. A name is left as it is."""
    is_default: bool = False
    """Whether `init` starts with this help desk when none is named. True of exactly one."""
    retired_models: tuple[str, ...] = ()
    """Its staging models that an earlier release built and that are gone, so that a run drops their tables."""

    def __post_init__(self) -> None:
        if self.kind == "help_desk" and UNREAD not in self.streams:
            object.__setattr__(self, "streams", (*self.streams, UNREAD, EXPORT, EXPORT_FIELDS))
            parts = {**self.personal.streams, EXPORT.name: PERSONAL}
            object.__setattr__(self, "personal", replace(self.personal, streams=parts))

    def stream(self, name: str) -> Stream | None:
        return next((stream for stream in self.streams if stream.name == name), None)

    def lacks_through(self, way: str) -> set[str]:
        """The capabilities that a source lacks when its `connector` is `way`."""
        return {*self.lacks, *(name for gap in self.gaps if way in gap.ways for name in gap.lacks)}


def way_to_replace_accounts(vendor: str) -> str:
    """What to say when a source of accounts, which cannot be given a new name, opens another account."""
    return (
        "Nothing was read. To load another account, use a new warehouse or `schema_prefix`, or delete this "
        f"source's rows from the tables of raw_{vendor}."
    )
