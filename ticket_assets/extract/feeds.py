"""How a vendor declares the tables that Fivetran and Airbyte write for it.

The columns are those of Fivetran's dbt packages and Airbyte's schemas.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from ticket_assets.extract.records import Stream

SYNC_COLUMNS = {"fivetran": "_fivetran_synced", "airbyte": "_airbyte_extracted_at"}
ACCOUNT_OPTIONS = ("domains_field", "arr_field", "renewal_date_field", "tier_field")


@dataclass(frozen=True)
class FreeText:
    """Columns that staging reads directly, so `erase` must record which of their rows name the person."""

    columns: str
    """A name, in which `*` stands for any text."""
    kind: Literal["subject", "body", "text"] = "text"
    """How a row is recorded. A `text` goes by its table and column too; see the macro `is_erased_text`."""
    timed_by: str | None = None
    """A column whose second tells apart the rows that share an id."""
    only_rows: tuple[str, ...] | None = None
    """A column, and what its value may start with in the rows that hold such text."""


@dataclass(frozen=True)
class Feed:
    """A table that a connector writes, and what we need of it. Table and column names match in any case."""

    table: str
    needs: tuple[str, ...]
    """Columns without which its rows would be misread. The first identifies a row."""
    required: bool = False
    only_with: str | None = None
    """A column without which the table counts as not synced."""
    holds: Literal["replies", "hours"] | None = None
    """What an optional table has a part of. While it is skipped, the rest would mislead, so measures are null."""
    implied_by: tuple[str, str, str] | None = None
    """An earlier, required table, its column, and a value in lower case which shows that this table should be there."""
    row_bytes: int = 0
    """How long a row may well be. The table is not read on a warehouse whose text is shorter."""
    options: tuple[str, ...] = ()
    """Settings that name a column of this table."""
    picked_by: str | None = None
    """A setting that lists rows of this table, each by its `id` or its `key`."""
    free_text: tuple[FreeText, ...] = ()


@dataclass(frozen=True)
class Embedded:
    """A list inside each of a table's records, whose entries are a stream of their own."""

    stream: str
    path: str
    updated_at: str = "updated_at::timestamp"
    """A path in an entry, and its kind, as for the macro `parse_json`. An entry need not have it."""
    id: str = "id"
    id_prefix: str | None = None
    """Makes an entry's id `prefix:parent:id`, where its own is not unique in the stream."""


@dataclass(frozen=True)
class AirbyteFeed(Feed):
    """A connector's table whose rows are the API's records, so that it can replace one of our raw streams."""

    stream: str | None = None
    """The stream that it replaces. Default: the table's name."""
    parent: str | None = None
    updated_at: str | None = None
    deleted: tuple[str, str] | None = None
    """A column, and the LIKE pattern that its lower-case text has in a deleted record."""
    only_rows: tuple[str, ...] | None = None
    """A column and a LIKE pattern that select the rows belonging to the stream."""
    shares_ids: bool = False
    """The rows that `only_rows` leaves out are other records under the same ids, and not later versions."""
    other_streams: Mapping[str, str] = field(default_factory=dict)
    """More streams in the same table, each with the pattern that takes the place of the one in `only_rows`."""
    nested: tuple[str, ...] = ()
    """Columns that hold JSON, which some destinations store as text."""
    spellings: tuple[str, ...] = ()
    """API names that are not lower case, since some destinations fold them."""
    flattened: str | None = None
    """The prefix of columns that only repeat the members of a nested one."""
    embedded: Embedded | None = None
    tracked: tuple[str, ...] = ()
    """Columns whose earlier values, which append mode keeps, go into the record's `versions`."""
    noted: tuple[str, ...] = ()
    """Columns that each of those versions has too, though a change in them makes none."""
    overlaps: str | None = None
    """Another table of the same stream, with the same key. Of a record in both, the later row is read."""


@dataclass(frozen=True)
class Availability:
    """Which managed connectors existed for a vendor on a date. `advise` asks about what is not known."""

    as_of: date
    fivetran: bool
    """Fivetran has a first-party connector."""
    airbyte_certified: bool
    """`supportLevel` in the Airbyte source's metadata.yaml is `certified`, and not `community`."""


@dataclass(frozen=True)
class Connectors:
    """A vendor's support for Fivetran and Airbyte. Each mapping is keyed by the connector's name."""

    feeds: Mapping[str, Sequence[Feed]] = field(default_factory=dict)
    refused: Mapping[str, str] = field(default_factory=dict)
    """Why a connector is not supported."""
    fivetran_in_place: bool = False
    """Fivetran's tables have staging models of their own, and are not copied as the API's records."""
    own_streams: tuple[Stream, ...] = ()
    """Streams that have no raw table and hold personal data, so that their copies are redacted too."""
    availability: Availability | None = None

    def has_api_shape(self, connector: str) -> bool:
        return connector != "fivetran" or not self.fivetran_in_place
