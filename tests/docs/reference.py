"""Writes the reference pages from the code: `make docs`."""

import json
import textwrap
from datetime import date, datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, SecretStr
from pydantic_core import to_jsonable_python

from ticket_assets import vendors
from ticket_assets.config.settings import ACCOUNT_SOURCES, Settings
from ticket_assets.config.shape import fields_of, models_in, warehouse_types
from ticket_assets.config.source import ConnectionSettings, SourceSettings
from ticket_assets.config.warehouses import WarehouseSettings
from ticket_assets.extract.layouts import KINDS, NEVER_TOLD
from ticket_assets.extract.vendor import Capability

DOCS = Path(__file__).parents[2] / "docs"
MARTS = DOCS.parent / "dbt_models" / "models" / "marts"
MARK = "<!-- Written from the code by `make docs`. -->"
HEADINGS = ("Setting", "Type", "Default", "Meaning")
WORDS = {
    str: "text",
    int: "integer",
    float: "number",
    bool: "boolean",
    date: "date",
    datetime: "time",
    Path: "path",
    SecretStr: "secret",
}
SETTINGS_INTRO = """\
Any setting can also come from the environment or from `.env` beside the file, as in
`TICKET_ASSETS__SOURCES__ZENDESK__CLIENT_SECRET`; give a list or mapping there as JSON. The environment outranks `.env`,
which outranks the file. Paths are relative to the file. An unknown key is an error.

The file is YAML 1.2, and each value is read as it is typed: `0123` stays that id, `1.10` and `24:7` stay those tags,
and `060` minutes are 60. Only `null`, `~` and an empty value mean that a setting is not given."""
CAPABILITIES_INTRO = """\
What each help desk's API provides. Where it lacks something, the measures that need it are null, unless the reason
below names a substitute."""
DIFFERENCES_INTRO = """\
Where [Fivetran, Airbyte](connectors.md) or imported responses tell less than the help desk's API. In all else they give
the same marts. [Capabilities](capabilities.md) says what the APIs themselves lack, and
[layouts](layouts.md) what each CSV or Excel export does."""
LAYOUTS_INTRO = """\
The headers that are read in each help desk's [CSV or Excel export](exports.md), what that knowledge rests on, and what
the file cannot tell even with all of them. No export from a live account was read. None of them tells:"""
COLUMNS_INTRO = """\
`export_headers` can give a header any of these names. `id` and `created_at` are required, with `status` or `subject`.
`messages` is text that is kept in the raw table and not read, and `unused` is anything else that is. A duration is in
minutes, unless the help desk's own header for it has another unit. A `rating` is from 1 to 5."""
MARTS_INTRO = """\
The marts are the views in the schema `marts`. Each section says what one row stands for, and lists the columns. A
type's exact name depends on the warehouse. [Measures](measures.md) defines the figures, with a worked example."""


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def type_of(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_of(arguments[0])
    if origin in (Union, UnionType):
        return " or ".join(type_of(argument) for argument in arguments if argument is not NoneType)
    if origin is Literal:
        return ", ".join(f"`{value}`" for value in arguments)
    if origin in (list, dict):
        return f"{'list of' if origin is list else 'map to'} {type_of(arguments[-1])}"
    return "block" if issubclass(annotation, BaseModel) else WORDS.get(annotation, annotation.__name__)


def shown(value):
    value = value.get_secret_value() if isinstance(value, SecretStr) else to_jsonable_python(value)
    if value in (None, "", [], {}):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def rows(model, prefix="", only=None, leaves=()):
    """A row for each setting, and for those inside it, but for the `leaves`."""
    for name, field in fields_of(model).items():
        if only and name not in only:
            continue
        inner = None if name in leaves else next(models_in(field.annotation), None)
        if field.description or not inner:
            default = "required" if field.is_required() else field.get_default(call_default_factory=True)
            default = default if field.is_required() else "" if inner else shown(default)
            yield f"`{prefix}{name}`", type_of(field.annotation), default, field.description or ""
        if inner:
            step = {list: "[]", dict: ".NAME"}.get(get_origin(field.annotation), "")
            yield from rows(inner, f"{prefix}{name}{step}.")


def own_rows(model, base):
    """Those that the base lacks, or has with another default or meaning."""
    shared = set(rows(base))
    return [row for row in rows(model) if row not in shared]


def vendor_section(vendor):
    is_desk = vendor.kind == "help_desk"
    model = vendor.settings
    yield f"### {vendor.title} (`{vendor.name if is_desk else f'accounts.{vendor.name}'}`)"
    ways = ", or ".join(" and ".join(f"`{name}`" for name in names) for names in model.credentials)
    yield f"Signs in with {ways}."
    if is_desk and (rules := model.default_escalation.model_dump(exclude_defaults=True)):
        yield f"Default `escalation`: {shown(rules)}."
    yield table(HEADINGS, own_rows(model, SourceSettings if is_desk else ConnectionSettings))


def settings_page():
    yield from ("# Settings", MARK, SETTINGS_INTRO, "## `warehouse`", table(HEADINGS, rows(WarehouseSettings)))
    for kind, model in warehouse_types().items():
        default = ", the default" if isinstance(Settings().warehouse, model) else ""
        own = (row for row in own_rows(model, WarehouseSettings) if row[0] != "`type`")
        yield from (f"### `type: {kind}`{default}", table(HEADINGS, own))
    yield "## `sources`"
    yield "Each key is a source's name: lower-case letters and digits, with single underscores."
    yield from ("### Every help desk and account source", table(HEADINGS, rows(ConnectionSettings)))
    yield from ("### Every help desk", table(HEADINGS, own_rows(SourceSettings, ConnectionSettings)))
    for name, field in fields_of(Settings).items():
        if name not in ("warehouse", "sources"):
            inner = next(models_in(field.annotation), None)
            prefix = {list: "[].", dict: "NAME."}.get(get_origin(field.annotation), "")
            found = rows(inner, prefix, leaves=ACCOUNT_SOURCES) if inner else rows(Settings, only=[name])
            yield from (f"## `{name}`", table(HEADINGS, found))
    yield "## Each vendor's own"
    yield "These add to the shared settings, or change their defaults."
    for name in (*vendors.help_desks(), *ACCOUNT_SOURCES):
        yield from vendor_section(vendors.get(name))


def capabilities_page():
    desks = [vendors.get(name) for name in vendors.help_desks()]
    grid = [
        (f"`{capability}`", *("**no**" if capability in desk.lacks else "yes" for desk in desks))
        for capability in get_args(Capability)
    ]
    reasons = [(desk.title, f"`{capability}`", why) for desk in desks for capability, why in desk.lacks.items()]
    yield from ("# Capabilities", MARK, CAPABILITIES_INTRO, table(("Capability", *(d.name for d in desks)), grid))
    yield from ("## Reasons", table(("Help desk", "Lacks", "Why"), reasons))


def differences_page():
    yield from ("# Differences from the API", MARK, DIFFERENCES_INTRO)
    for vendor in map(vendors.get, (*vendors.help_desks(), *ACCOUNT_SOURCES)):
        if gaps := [(", ".join(way.title() for way in gap.ways), gap.says) for gap in vendor.gaps]:
            yield from (f"## {vendor.title}", table(("Through", "Difference"), gaps))


def layouts_page():
    yield from ("# Layouts of exports", MARK, LAYOUTS_INTRO, "\n".join(f"- {untold}" for untold in NEVER_TOLD))
    for vendor in map(vendors.get, vendors.help_desks()):
        layout = vendor.export
        yield from (f"## {vendor.title}", wrapped(layout.evidence))
        if layout.columns:
            named = [
                [", ".join(f"`{text}`" for text in cell if text) for cell in (each.headers, (each.name, each.also))]
                for each in layout.columns
            ]
            lacks = [lack.what for lack in layout.lacks({column.name for column in layout.columns})]
            yield from (table(("Header", "Column"), named), wrapped(f"It cannot tell: {'; '.join(lacks)}."))
            yield from map(wrapped, layout.gaps)
        if layout.json:
            yield from ("Its JSON export lacks only these:", "\n".join(f"- {gap}" for gap in layout.json.gaps))
    kinds = {kind: ", ".join(f"`{name}`" for name in KINDS if KINDS[name] == kind) for kind in KINDS.values()}
    yield from ("## Columns", COLUMNS_INTRO, table(("Holds", "Columns"), kinds.items()))


def wrapped(text):
    return textwrap.fill(text, 120, break_on_hyphens=False)


def marts_page():
    files = (yaml.safe_load(path.read_text(encoding="utf-8")) for path in MARTS.glob("*.yml"))
    marts = sorted((mart for file in files for mart in file["models"]), key=lambda mart: mart["name"])
    index = [(f"[`{mart['name']}`](#{mart['name']})", one_line(mart["description"])) for mart in marts]
    yield from ("# Marts", MARK, MARTS_INTRO, table(("Mart", "Holds"), index))
    for mart in marts:
        yield from (f"## {mart['name']}", one_line(mart["description"]))
        first = next(other for other in marts if other["columns"] == mart["columns"])
        if first is not mart:
            yield f"See the columns of [`{first['name']}`](#{first['name']})."
            continue
        columns = [(f"`{c['name']}`", column_type(c["data_type"]), one_line(c["description"])) for c in mart["columns"]]
        yield table(("Column", "Type", "Meaning"), columns)


def one_line(text):
    return " ".join(text.split())


def column_type(declared):
    """Types that each warehouse spells its own way are declared as `{{ var('types')['timestamp'] }}`."""
    return declared.removeprefix("{{ var('types')['").removesuffix("'] }}")


def pages():
    writers = (settings_page, capabilities_page, differences_page, layouts_page, marts_page)
    return {DOCS / f"{write.__name__.removesuffix('_page')}.md": "\n\n".join(write()) + "\n" for write in writers}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
