"""What has happened in a run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from ticket_assets.build.verdict import CheckResult
from ticket_assets.errors import TicketAssetsError
from ticket_assets.extract.times import utc_now
from ticket_assets.landing.connector_tables import Inspection
from ticket_assets.landing.sync import SyncResult
from ticket_assets.privacy.stored.redact_rows import Leftover
from ticket_assets.restatements.tables import Restatement


@dataclass
class RunLog:
    """The command line subclasses it to show progress."""

    started_at: datetime = field(default_factory=utc_now)
    connectors: Inspection | None = None
    """What was found in the connectors' tables. The command line looks just before the run."""
    leftovers: set[Leftover] = field(default_factory=set)
    """Where the build found that an erasure had still to remove someone."""
    newest_change: datetime | None = None
    """The time of the latest change in the data that was built."""
    as_of_warning: str | None = None
    syncs: list[SyncResult] = field(default_factory=list)
    checks: list[CheckResult] = field(default_factory=list)
    published: dict[str, int] = field(default_factory=dict)
    """Rows in each mart that was built."""
    restatements: list[Restatement] = field(default_factory=list)
    alert_of: Callable[[list[Restatement]], object] = lambda _: None
    """Is given restatements as they are recorded, since the run may not live to its end."""
    export: Path | None = None
    report: Path | None = None
    report_problem: str | None = None
    errors: list[TicketAssetsError] = field(default_factory=list)
    """Each is fit to show to the person who started the run. A failed source's is among them."""
    failed_stages: list[str] = field(default_factory=list)
    """Where the run broke, other than by a source or a check."""

    def on_message(self, message: str) -> None:
        """Something that the person waiting should know."""

    def on_read(self, source: str, stream: str, records: int) -> None:
        """A page was read. Called from the source's thread."""

    def on_model(self, step: str, name: str, done: int) -> None:
        """dbt finished a model."""
