"""Erases a person from what a rebuild does not replace: the rows behind the marts, and the history of checks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ticket_assets.build.build_log import BuildLog, stored_tables
from ticket_assets.build.project import shipped_models
from ticket_assets.config.reporting import COLUMN_PREFIX
from ticket_assets.privacy.erasures import Erasures
from ticket_assets.privacy.fields import REMOVED
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Condition, among

# Prefixes of the columns that may hold a person's name. `text_` is the prefix of custom columns in the store.
_FREE_TEXT = (
    "subject", "body", "value_text", "value_raw", "detail", "message", "evidence", "reviewed_by", "owner", "text_",
    "payload", COLUMN_PREFIX,
)  # fmt: skip
_OTHER_TABLES = {
    "audit": ("account_review_queue", "preflight"),
    "config": ("accounts", "account_decisions", "exclusions", "sla_policy_values"),
    "raw_state": ("syncs", "rejects"),
}
_COUNTED = {"dim_user": "user_pk", "fct_ticket": "ticket_pk", "fct_conversation_event": "event_pk"}
# Where an address leads to a vendor's id: a schema, a table and the id's column. Before a warehouse has a store, only
# its marts and intermediate tables can tell.
_USERS = (
    ("store", "stored_users", "user_id"),
    ("intermediate", "int_users", "user_id"),
    ("marts", "dim_user", "external_id"),
)
_TICKETS = (
    ("store", "stored_ticket_states", "ticket_id"),
    ("store", "stored_tickets", "external_id"),
    ("intermediate", "int_tickets", "external_id"),
    ("marts", "fct_ticket", "external_id"),
)
_TICKET_TABLES = ("stored_ticket_states", "stored_tickets", "fct_ticket_wide", "fct_ticket")
_USER_TABLES = ("stored_users", "dim_user")
_EDITED = {"_hash": 0}
"""Set on edited rows. A build compares rows by hash and never computes this one, so it replaces the row."""

_Values = Mapping[str, str | None]


class MartEraser:
    """Erases people from every version of the stored rows, whether published, superseded or draft.

    Each change is one statement, and finds its rows by keys that are recorded first, so all can be repeated.
    """

    def __init__(self, warehouse: Warehouse, erasures: Erasures) -> None:
        self._warehouse = warehouse
        self._erasures = erasures
        self._schemas = {name: warehouse.columns(name) for name in ("store", "marts", "intermediate", *_OTHER_TABLES)}
        self._found_users: set[str] = set()
        """Their `user_pk` values as they are stored. One that was made from an address is never recorded."""

    def _has(self, schema: str, table: str) -> bool:
        return table in self._schemas[schema]

    def learn(self, address: str) -> None:
        """Finds an address's user and ticket ids in the built models, which also cover connectors' tables."""
        name, query, erasures = self._warehouse.name, self._warehouse.query, self._erasures
        spellings = (address, erasures.pseudonym(address))
        erasures.add_exported_address(address)
        for schema, table, user_id in _USERS:
            if self._has(schema, table):
                sql = f"select source_name, {user_id}, name from {name(schema, table)} where email in (%s, %s)"
                for source, key, full_name in query(sql, *spellings):
                    self._found_users.add(f"{source}_{key}")
                    erasures.add("user", source, [erasures.exported_ids.get(key, key)])
                    erasures.add_name(full_name or "")
        if "owner_email" in self._schemas["store"].get("stored_customers", ()):
            sql = f"select distinct owner from {name('store', 'stored_customers')} where owner_email in (%s, %s)"
            for (full_name,) in query(sql, *spellings):
                erasures.add_name(full_name or "")
        for schema, table, ticket_id in _TICKETS:
            if self._has(schema, table):
                sql = f"select source_name, {ticket_id} from {name(schema, table)} where requester_email in (%s, %s)"
                for source, key in query(sql, *spellings):
                    erasures.add("ticket", source, [key])

    def learn_exported_agents(self) -> None:
        """Finds the erased among the agents whom exports know only by name. Call it once all names are known."""
        for schema, table, user_id in _USERS:
            if self._has(schema, table):
                name = self._warehouse.name(schema, table)
                sql = f"select distinct source_name, {user_id}, name from {name} where {user_id} like %s and name <> ''"
                for source, key, full_name in self._warehouse.query(sql, "export-%"):
                    if new := self._erasures.add_exported_name(key, full_name):
                        self._found_users |= {f"{source}_{key}", f"{source}_{new}"}

    def addresses(self) -> Iterator[str]:
        """Every user's and requester's address in the built models."""
        for places, column in ((_USERS, "email"), (_TICKETS, "requester_email")):
            for name in (
                self._warehouse.name(schema, table) for schema, table, _ in places if self._has(schema, table)
            ):
                yield from (text for (text,) in self._warehouse.query(f"select distinct {column} from {name}") if text)

    def count(self) -> dict[str, int]:
        """How many rows of each mart belong to the erased people."""
        keys: defaultdict[str, set[str]] = defaultdict(set)
        for table, _, (condition, *parameters) in self._changes("marts"):
            if table in _COUNTED:
                sql = f"select {_COUNTED[table]} from {self._warehouse.name('marts', table)} where {condition}"
                keys[table].update(key for (key,) in self._warehouse.query(sql, *parameters))
        return {table: len(rows) for table, rows in keys.items() if rows}

    def erase(self) -> None:
        """Changes the store first. The marts' views then show nothing to change, so only tables are written to."""
        # Its digests could confirm a guessed address. They serve only the work list, which the next build does without.
        if self._has("store", "stored_lookups"):
            self._warehouse.delete(self._warehouse.name("store", "stored_lookups"), "true")
        self._erase_from("store", stored_tables(self._warehouse))
        # The marts are tables, which an earlier release built, until a publication has replaced them with views.
        if not BuildLog(self._warehouse).last("exposed").build:
            self._erase_from("marts", shipped_models("marts"))
        for schema, tables in _OTHER_TABLES.items():
            self._erase_from(schema, {*tables, *shipped_models(schema)})

    def erase_outdated_comments(self) -> None:
        """After the rebuild, removes from earlier versions each rating's comment that the draft no longer has.

        A stored ticket does not say who wrote its comment, which a migration may even bring from another ticket.
        """
        for table in self._rated("store"):
            name = self._warehouse.name("store", table)
            rows = self._warehouse.query(
                f"select distinct earlier.ticket_pk from {name} as earlier left join {name} as latest "
                "on earlier.ticket_pk = latest.ticket_pk and earlier.csat_comment = latest.csat_comment "
                "and latest._until is null where earlier.csat_comment not in ('', %s) and latest.ticket_pk is null",
                REMOVED,
            )
            for condition in among("csat_comment <> '' and _until is not null and ticket_pk", [key for (key,) in rows]):
                self._change("store", table, {"csat_comment": REMOVED}, condition)

    def _rated(self, schema: str) -> list[str]:
        """The tables that hold ratings' comments, which an earlier release did not store."""
        return [table for table in _TICKET_TABLES if "csat_comment" in self._schemas[schema].get(table, ())]

    def _erase_from(self, schema: str, tables: set[str]) -> None:
        """Erases from one schema. Mentions go first, since a retry may find the name only in the user's own row."""
        for table in sorted(tables & self._schemas[schema].keys()):
            self._remove_mentions(schema, table)
        for table, values, condition in self._changes(schema):
            if table in tables:
                self._change(schema, table, values, condition)
        self._erase_other_addresses(schema, tables)

    def _changes(self, schema: str) -> Iterator[tuple[str, _Values, Condition]]:
        """Yields each table, its new values (empty to delete the rows), and the condition that selects the rows."""
        users = sorted({*self._erasures.primary_keys("user"), *self._found_users})
        tickets = self._erasures.primary_keys("ticket")
        wide = self._schemas[schema].get("fct_ticket_wide", ())
        custom = {name: None for name in wide if name.startswith(COLUMN_PREFIX)}
        events, body = ("stored_events", "fct_conversation_event"), {"body_text": REMOVED}
        requester = "entity_type = 'requester' and source_name || '_' || source_id"
        for tables, values, column, keys in (
            (events, body, "body_text <> '' and original_ticket_pk", tickets),
            (events, body, "body_text <> '' and actor_user_pk", users),
            (("stored_field_values", "stored_field_rows", "fct_ticket_custom_field"), {}, "ticket_pk", tickets),
            (("stored_field_changes",), {}, "ticket_pk", tickets),
            (("fct_ticket_wide",) if custom else (), custom, "ticket_pk", tickets),
            (_TICKET_TABLES, {"subject": REMOVED}, "ticket_pk", tickets),
            (self._rated(schema), {"csat_comment": REMOVED}, "csat_comment <> '' and ticket_pk", tickets),
            (("stored_account_xref", "account_review_queue"), {"name": None}, requester, users),
            (_USER_TABLES, {"name": None}, "user_pk", users),
        ):
            for table in tables:
                if self._has(schema, table):
                    yield from ((table, values, condition) for condition in among(column, keys))

    def _change(self, schema: str, table: str, values: _Values, rows: Condition) -> None:
        """Updates or deletes the rows, and writes nothing if they are already erased."""
        name, (condition, *parameters) = self._warehouse.name(schema, table), rows
        if values:
            differences = (
                f"{column} is not null" if value is None else f"coalesce({column}, '') <> %s"
                for column, value in values.items()
            )
            condition += f" and ({' or '.join(differences)})"
            parameters += (value for value in values.values() if value is not None)
        if not self._warehouse.query(f"select 1 from {name} where {condition} limit 1", *parameters):
            return
        if values:
            self._update(schema, table, values, condition, *parameters)
        else:
            self._warehouse.delete(name, condition, *parameters)

    def _update(self, schema: str, table: str, values: _Values, condition: str, *parameters: object) -> None:
        edited = {**values, **(_EDITED if schema == "store" else {})}
        self._warehouse.update(self._warehouse.name(schema, table), edited, condition, *parameters)

    def _remove_mentions(self, schema: str, table: str) -> None:
        name = self._warehouse.name(schema, table)
        for column, kind in self._schemas[schema][table].items():
            if kind.startswith(("text", "varchar", "character", "string")) and "[" not in kind:
                for text, clean in self._mentions(name, column):
                    self._update(schema, table, {column: clean}, f"{column} = %s", text)
            elif column == "tags_raw":  # no one statement edits an array on every warehouse
                rows = self._warehouse.query(f"select ticket_pk, tags_raw from {name}")
                tagged = {key for key, tags in rows if self._erasures.without_addresses(str(tags)) != str(tags)}
                for condition in among("ticket_pk", tagged):
                    self._update(schema, table, {column: None}, *condition)

    def _mentions(self, table: str, column: str) -> Iterator[tuple[str, str]]:
        """Each value that mentions the person, and that value without them.

        Any text loses their address, and an id made from it. Only free text loses their name, which may also be that of
        a status or a team.
        """
        erasures, is_free_text = self._erasures, column.startswith(_FREE_TEXT) or column.endswith("_comment")
        patterns = [*erasures.patterns(is_free_text=is_free_text), *(f"%{key}%" for key in erasures.exported_ids)]
        if not patterns:
            return
        matches = " or ".join([f"lower({column}) like %s"] * len(patterns))
        for (text,) in self._warehouse.query(f"select distinct {column} from {table} where {matches}", *patterns):
            clean = erasures.without_addresses(erasures.without_mentions(text) if is_free_text else text)
            if (clean := erasures.without_exported_ids(clean)) != text:
                yield text, clean

    def _erase_other_addresses(self, schema: str, tables: set[str]) -> None:
        """Replaces the person's other addresses, in their profiles and tickets, with pseudonyms."""
        users, tickets = self._erasures.primary_keys("user"), self._erasures.primary_keys("ticket")
        for table, column, key, keys in (
            *((table, "requester_email", "ticket_pk", tickets) for table in _TICKET_TABLES),
            *((table, "email", "user_pk", users) for table in _USER_TABLES),
        ):
            name = self._warehouse.name(schema, table)
            for condition, *chunk in among(key, keys if table in tables and self._has(schema, table) else ()):
                for (text,) in self._warehouse.query(f"select distinct {column} from {name} where {condition}", *chunk):
                    if text in self._erasures.in_clear:
                        values = {column: self._erasures.pseudonym(text)}
                        self._update(schema, table, values, f"{column} = %s and {condition}", text, *chunk)
