"""Puts each statement that an adapter sent through the parser, the rules and the stand-in."""

from dataclasses import dataclass, field

import duckdb
from sqlglot.errors import SqlglotError

from tests.warehouses.rendered.rules import broken_rules
from tests.warehouses.rendered.translation import parse


@dataclass
class Review:
    """Each is by the model's name and its form."""

    refused: dict = field(default_factory=dict)
    untranslated: dict = field(default_factory=dict)
    different: dict = field(default_factory=dict)
    equal: dict = field(default_factory=dict)
    """How many rows each had."""


def review(rendering, stand_in):
    found = Review()
    for form, compare in (("full", _full), ("incremental", _incremental)):
        for name, sent in getattr(rendering, form).items():
            key, trees = f"{name} {form}", []
            for sql in sent:
                try:
                    parsed = parse(stand_in.kind, sql)
                    broken = broken_rules(stand_in.kind, sql, parsed)
                except SqlglotError as error:
                    parsed, broken = [], [str(error)[:300]]
                trees += parsed
                if broken:
                    found.refused.setdefault(key, []).extend(broken)
            if name not in rendering.nodes:
                continue  # a hook
            table = f"{rendering.nodes[name].schema}.{name}"
            try:
                with stand_in.undone():
                    differences = compare(stand_in, table, trees)
            except (SqlglotError, duckdb.Error) as error:
                found.untranslated[key] = str(error)[:300]
                continue
            if differences:
                found.different[key] = differences
            else:
                found.equal[key] = stand_in.query(f"select count(*) from {table}")[0][0]
    return found


def _full(stand_in, table, trees):
    stand_in.create("ours", trees)
    own_hashes = ["_version"] if table.endswith("_versions") else []
    return stand_in.differences("ours", "audit.verdict" if table == "audit.preflight" else table, own_hashes)


def _incremental(stand_in, table, trees):
    """Sets the table back, so that the build has rows to keep, to replace and to add. It must end as it began."""
    columns = stand_in.columns(table)
    stand_in.query(f"create table theirs as from {table}")
    if "record_key" in columns:
        stand_in.query(f"delete from {table}")
    elif "_version" in columns:
        stand_in.query(f"delete from {table} where hash(ticket_pk) % 3 = 0")
        stand_in.query(f"update {table} set _version = 0 where hash(ticket_pk) % 3 = 1")
    elif "_seq" in columns:
        middle = f"select median(_seq) from theirs where theirs.source_name = {table}.source_name"
        stand_in.query(f"update {table} set _seq = 0 where _seq > ({middle})")
    else:
        stand_in.query(f"update {table} set status = 'stale' where run_id in (select run_id from config.run)")
    stand_in.apply(trees)
    return stand_in.differences(table, "theirs", without=["_seq"] if "record_key" in columns else [])
