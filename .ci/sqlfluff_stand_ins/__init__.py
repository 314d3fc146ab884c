"""Stand-ins for the project's macros, so that sqlfluff can lint the models without dbt or a warehouse.

Each yields the least SQL that fits where its macro is used: a select, a join, nothing, or else an expression.
"""

import re
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

_PROJECT = Path(__file__).resolve().parents[2] / "dbt_models"
_MACRO = re.compile(r"{%-? macro (\w+)\((.*?)endmacro", re.DOTALL)
_SELECTS = re.compile(
    r"^select\b|^with\b|dispatch\('\w+'\)\(relation|{{-? (parse_json|check_result|sequenced_records|without_erased)\(",
    re.MULTILINE,
)
_SILENT = ("incremental_by_record", "behind_gate", "recursive_columns")


def _stand_in(name: str, body: str) -> Callable[..., object]:
    yields_rows = _SELECTS.search(body)
    if name in _SILENT:
        return lambda *_, **__: ""
    if re.search(r"return\((dict\(|{)", body):
        return lambda *_, **__: {"column": "path"}
    if name.startswith("join_"):
        return lambda alias, *_, **__: f"left join stand_in as {alias} on true"
    if yields_rows:
        return lambda *_, **__: "select 1 as one from stand_in"
    return lambda *_, **__: "stand_in()"


for _path in _PROJECT.rglob("*.sql"):
    for _name, _body in _MACRO.findall(_path.read_text(encoding="utf-8")):
        globals()[_name] = _stand_in(_name, _body)

dbt = SimpleNamespace(position=_stand_in("position", ""))


def connected(connector: str, vendor: str | None = None) -> list[SimpleNamespace]:
    feed = SimpleNamespace(stream="", table="", parent="", updated_at="", deleted=["", ""], only_rows=["", ""])
    return [SimpleNamespace(name="source", vendor="vendor", feeds=[feed] if connector == "fivetran" else [])]


def contract_columns(family: str) -> dict[str, str]:
    return {"source_name": "text"}


def wide_columns(placements: object) -> list[tuple[str, str]]:
    return [("custom_flag", "boolean"), ("custom_note", "text")]


def var(name: str) -> object:
    enums = {kind: ["value"] for kind in ("status", "priority", "channel", "type")}
    return {"enums": enums, "ticket_streams": [["vendor", "stream"]]}.get(name, ["item"])
