"""The tickets that a report or an explanation is about: all, or those of a source, team, brand or account."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from ticket_assets.errors import InputError
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row


@dataclass(frozen=True)
class Slice:
    """The first four fields are names, as the marts spell them. `Slice()` is every ticket."""

    source: str | None = None
    team: str | None = None
    brand: str | None = None
    account: str | None = None
    team_pks: tuple[str, ...] = ()
    """A team's name may stand for one in each source."""
    account_keys: tuple[str, ...] = ()
    """The account, and then all those below it."""

    @classmethod
    def resolve(
        cls,
        warehouse: Warehouse,
        source: str | None = None,
        team: str | None = None,
        brand: str | None = None,
        account: str | None = None,
    ) -> Self:
        """Finds what the user typed, by id or by name in any case. With nothing typed it sends no statement."""

        def listed(columns: str, mart: str) -> list[Row]:
            return warehouse.query(f"select distinct {columns} from {warehouse.name('marts', mart)}")

        team_pks: tuple[str, ...] = ()
        account_keys: tuple[str, ...] = ()
        if source is not None:
            source = _matching("source", source, listed("source_name", "fct_ticket"))[0][0]
        if brand is not None:
            brand = _only("brand", brand, _matching("brand", brand, listed("brand", "fct_ticket")))[0]
        if team is not None:
            teams = listed("team_pk, external_id, name, source_name", "dim_team")
            found = _matching("team", team, [row[:3] for row in teams if source in (None, row[3])])
            if len({_folded(name or key) for key, _, name in found}) > 1:
                _only("team", team, found)
            team, team_pks = found[0][2] or found[0][0], tuple(row[0] for row in found)
        if account is not None:
            accounts = listed("account_key, name, parent_account_key", "dim_account")
            key, name = _only("account", account, _matching("account", account, [row[:2] for row in accounts]))
            account, account_keys = name or key, _family(key, accounts)
        return cls(source, team, brand, account, team_pks, account_keys)

    @property
    def title(self) -> str:
        """Such as "Amber Foods, team Tier 2". It is empty for every ticket."""
        named = {"": self.account, "source ": self.source, "team ": self.team, "brand ": self.brand}
        return ", ".join(kind + name for kind, name in named.items() if name)

    @property
    def is_within_sources(self) -> bool:
        """Whether it has only some of a source's tickets, so that what is kept by source does not describe it."""
        return bool(self.team or self.brand or self.account)

    def condition(self, tickets: str) -> tuple[str, list[str]]:
        """A condition on `fct_ticket` under the alias `tickets`, and its parameters. The team is the present one."""
        allowed: dict[str, Sequence[str]] = {
            "source_name": [self.source] if self.source else [],
            "team_pk": self.team_pks,
            "brand": [self.brand] if self.brand else [],
            "account_pk": self.account_keys,
        }
        tests = [f"{tickets}.{name} in ({', '.join(['%s'] * len(keys))})" for name, keys in allowed.items() if keys]
        return " and ".join(tests) or "true", [key for keys in allowed.values() for key in keys]


def _folded(text: str) -> str:
    return " ".join(text.split()).casefold()


def _matching(kind: str, typed: str, rows: Iterable[Row]) -> list[Row]:
    """Each row is a key, any other ids, and a name. A key as it is spelled comes before all else."""
    known = sorted((row for row in rows if row[0]), key=lambda row: row[0])
    found = [row for row in known if row[0] == typed] or [
        row for row in known if _folded(typed) in (_folded(cell) for cell in row if cell)
    ]
    if found:
        return found
    names = sorted({row[-1] or row[0] for row in known})
    if near := get_close_matches(typed, names) or (names if len(names) <= 10 else []):
        raise InputError(f"There is no {kind} '{typed}'. Did you mean one of these? {', '.join(near)}")
    raise InputError(f"There is no {kind} '{typed}'. " + ("Give its name or id." if names else "The marts have none."))


def _only(kind: str, typed: str, found: Sequence[Row]) -> Row:
    if len(found) > 1:
        raise InputError(f"More than one {kind} is '{typed}'. Give one of these: {', '.join(row[0] for row in found)}")
    return found[0]


def _family(key: str, accounts: Iterable[Row]) -> tuple[str, ...]:
    """Where parents go round in a circle, an account that is both above and below it is left out."""
    parents = {child: parent for child, _, parent in accounts}
    above = key
    while above in parents:
        above = parents.pop(above)
    children: dict[str, list[str]] = {}
    for child, parent in parents.items():
        children.setdefault(parent, []).append(child)
    family = [key]
    for member in family:
        family += sorted(children.get(member, ()))
    return tuple(family)
