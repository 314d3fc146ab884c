"""How a vendor declares where its records hold people and what they wrote.

A path is dotted. A step with `*` matches every item of a list, or the keys of an object that fit it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from ticket_assets.extract.records import Locator, Record, dig

REMOVED = "[removed]"
Slot = tuple[Any, Any]
"""An object and one of its keys, or a list and an index."""


def slots(value: Any, path: str) -> Iterator[Slot]:
    step, _, rest = path.partition(".")
    keys: Iterable[Any] = ()
    if isinstance(value, dict):
        keys = [key for key in value if fnmatchcase(key, step)] if "*" in step else [step] * (step in value)
    elif isinstance(value, list):
        keys = [index for index in range(len(value)) if step in ("*", str(index))]
    for key in keys:
        yield from slots(value[key], rest) if rest else [(value, key)]


def values(value: Any, path: str) -> list[Any]:
    return [holder[key] for holder, key in slots(value, path)]


@dataclass(frozen=True)
class Who:
    """Where an object holds one person's id, e-mail addresses and name."""

    id: Locator | None = "id"
    addresses: str = ""
    """The paths of e-mail addresses, separated by spaces. `name` has the same form."""
    name: str = "name"
    prefix: str = ""
    """What staging puts before this id."""
    of: Locator | None = None
    """The object that these paths start from, if it is not the part itself."""
    owns_addresses: bool = False
    """Whether these addresses are the person's own, and never shared. If so, they are erased too."""

    def address_slots(self, found: Record) -> list[Slot]:
        return filled(dig(found, self.of) if self.of else found, self.addresses)

    def user_id(self, found: Record) -> str | None:
        found = dig(found, self.of) if self.of else found
        given = next(iter(values(found, self.id)), None) if isinstance(self.id, str) else dig(found, self.id)
        return f"{self.prefix}{given}" if given and isinstance(given, str | int) else None


@dataclass(frozen=True)
class Part:
    """The personal data in a record, or in the objects at the path `at` for which `when` holds.

    `bodies`, `excerpts`, `details`, `fields`, `defines` and `mentions` each list paths, separated by spaces.
    """

    at: str = ""
    when: Callable[[Record], Any] | None = None
    parts: tuple["Part", ...] = ()

    profile: Who | None = None
    """The person described. Erasure keeps only their ids and roles or, if `details` is set, blanks just those."""
    requester: Who | None = None
    """The ticket's requester. Erasing them removes the text of the whole ticket."""
    author: Who | None = None
    """The writer of this object. Erasing them removes only its text."""
    ticket: str = "{parent}"
    """A template, using `{id}` or `{parent}`, for the ticket id or for a key that another record `claims`."""
    claims: Callable[[Record], Iterable[str]] | None = None
    """Gives the keys of linked records, such as a ticket's notes, that are erased with this one."""
    linked_to: str = ""
    """The path of ticket ids, if the record lists them itself. It is erased with any of those tickets."""
    copy_of: Locator | None = None
    """The id of another ticket that this object describes. It is erased with that ticket too."""

    message: Locator | None = None
    """The id that all copies of one message share."""
    bodies: str = ""
    """Message text, which erasure and `drop_bodies` replace with a placeholder."""
    excerpts: str = ""
    """Excerpts and copies of messages that have no id, and that staging does not read."""
    details: str = ""
    """Other content that is blanked when its owner is erased, such as a subject or attachments."""
    fields: str = ""
    """Custom field values, which become null when their owner is erased."""
    is_field: Callable[[Any, Any], bool] = lambda key, value: True
    """Which keys and values under `fields` are custom values that no measure needs."""
    defines: str = ""
    """In the definition of a custom field, the ids and titles that the field goes by."""
    mentions: str = ""
    """Text that is kept, but from which erased people's names and phone numbers are removed."""
    named_by: str = ""
    """The paths of an organization's name, which account matches need. All its other text counts as `mentions`."""

    def found_in(self, value: Any) -> list[Record]:
        found = values(value, self.at) if self.at else [value]
        return [item for item in found if isinstance(item, dict) and (not self.when or self.when(item))]

    def walk(self, value: Any) -> Iterator[tuple["Part", Record]]:
        for found in self.found_in(value):
            yield self, found
            for part in self.parts:
                yield from part.walk(found)

    def has(self, *attributes: str) -> bool:
        return any(getattr(self, name) for name in attributes) or any(part.has(*attributes) for part in self.parts)


def filled(found: Record, *paths: str) -> list[Slot]:
    """The slots at these paths that hold a value. An empty body is skipped: a placeholder would make it a reply."""
    return [
        (holder, key)
        for path in " ".join(paths).split()
        for holder, key in slots(found, path)
        if (value := holder[key]) is not None and not (isinstance(value, str) and value.strip() in ("", "<p></p>"))
    ]


ORGANIZATION = Part(named_by="name Name properties.name properties_name")


@dataclass(frozen=True)
class Deletion:
    """How a vendor shows that it has deleted a person for good."""

    directory: str | None = None
    """The stream in which their record is marked as deleted."""
    staff: str | None = None
    """The stream that a record moves to when its person becomes an agent."""
    merged_into: str | None = None
    """The path at which a deleted record names the one that it was merged into."""
    restorable_days: int = 0
    """How long the vendor can undo a deletion."""
    renamed_to: str | None = None
    """The name that the vendor gives their inactive profile."""
    nobody: str | None = None
    """The id of a profile with that name that stands for no one person."""
    takes_text: bool = False
    """Whether the sign is so certain that their messages and their tickets' text go too."""


@dataclass(frozen=True)
class Personal:
    """A vendor's declaration of its personal data, with a `Part` for each stream."""

    streams: Mapping[str, Part] = field(default_factory=dict)
    keeps: str = ""
    """Keys of a profile that staging needs, beyond the usual ids, roles and times."""
    placeholder: Callable[[str, Any], str] = lambda text, settings: REMOVED
    """Gives the text that replaces a removed body. It must be idempotent."""
    rereads: tuple[str, ...] = ()
    """Streams whose new records may be fresher copies of messages that another stream holds."""
    outranks: str | None = None
    """The stream whose copy of a message wins over other streams' copies, whichever was loaded last."""
    deletion: Deletion = Deletion()
