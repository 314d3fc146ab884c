"""Writes the files of `dbt_models/` that restate what Python declares. `make docs` runs it."""

import re
import textwrap
from dataclasses import asdict
from itertools import groupby

import yaml

from ticket_assets import vendors
from ticket_assets.build.project import PROJECT_DIR
from ticket_assets.extract.feeds import SYNC_COLUMNS
from ticket_assets.pipeline.inputs import input_tables

MARK = "Written by `make docs` from tests/build/declarations.py. Do not edit."
STAGING = PROJECT_DIR / "models/staging"
_STAGING_MODEL = re.compile(r"stg_(?!all__)(\w+?)__(\w+)")
# A vendor tells shared SQL one of these with a macro `<vendor>_<topic>` in macros/vendors/<vendor>.sql.
_VENDOR_TOPICS = ("fivetran_lookup_tables", "fivetran_personal_columns", "short_id_length")


class _Dumper(yaml.SafeDumper):
    def generate_anchor(self, node):
        return "envelope"  # the only thing that a file repeats is the raw tables' columns

    def increase_indent(self, flow=False, indentless=False):
        return super().increase_indent(flow, False)

    def choose_scalar_style(self):
        style = super().choose_scalar_style()
        return '"' if style == "'" else style


def _text(dumper, text):
    is_long_jinja = text.startswith("{{") and len(text) > 80
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, ">" if is_long_jinja else None)


_Dumper.add_representer(str, _text)


def _yaml(data):
    return f"# {MARK}\n" + yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=100)


def connectors_of(vendor):
    return [connector for connector in SYNC_COLUMNS if connector in vendors.get(vendor).connectors.feeds]


def _columns(table):
    return [{"name": name, "data_type": kind} for name, kind in table.columns.items()]


def _own_source(schema, tables, envelope=None, **extra):
    entries = [
        {"name": table.name, "description": table.description, "columns": envelope or _columns(table)}
        for table in tables
    ]
    return {"name": schema, "schema": f"{{{{ var('schema_prefix') }}}}{schema}", **extra, "tables": entries}


def _connector_source(connector, vendor):
    chosen = f"var('connected') | selectattr('connector', 'eq', '{connector}') | selectattr('vendor', 'eq', '{vendor}')"
    return {
        "name": f"{connector}_{vendor}",
        "description": f"Stands for each schema in which {connector.capitalize()} writes these tables.",
        "loader": connector,
        "schema": f"{{{{ {chosen} | map(attribute='schema') | first | default('{vendor}') }}}}",
        "config": {
            "enabled": f"{{{{ ({chosen} | list != []) | as_bool }}}}",
            "meta": {"source_names": f"{{{{ {chosen} | map(attribute='name') | join(' ') }}}}"},
        },
        "tables": [{"name": feed.table} for feed in vendors.get(vendor).connectors.feeds[connector]],
    }


def _source_files():
    tables = sorted(input_tables([vendors.get(name) for name in vendors.names()]), key=lambda table: table.schema)
    schemas = {schema: list(group) for schema, group in groupby(tables, lambda table: table.schema)}
    for name in vendors.names():
        switch = {"enabled": f"{{{{ ('{name}' in var('vendors')) | as_bool }}}}"}
        streams = schemas.pop(f"raw_{name}")
        raw = _own_source(f"raw_{name}", streams, _columns(streams[0]), config=switch)
        synced = [_connector_source(connector, name) for connector in connectors_of(name)]
        yield STAGING / name / "sources.yml", _yaml({"sources": [raw, *synced]})
    yield PROJECT_DIR / "models/sources.yml", _yaml({"sources": [_own_source(*pair) for pair in schemas.items()]})


def _seeds():
    return {
        "seeds": [
            {
                "name": f"{name}_maps",
                "description": f"The default status, priority, channel, type and SLA metric maps for {name}.",
                "config": {"column_types": {"raw_value": "{{ var('types')['text'] }}"}},
            }
            for name in vendors.help_desks()
        ]
    }


def _wrapped(text, depth):
    indent = "    " * depth
    return textwrap.fill(text, 120, initial_indent=indent, subsequent_indent=indent + "    ", break_on_hyphens=False)


def _mapping_macro(name, comment, mapping):
    entries = "\n".join(_wrapped(f"{key!r}: {value!r},", 2) for key, value in mapping.items())
    return f"{{# {comment} #}}\n{{% macro {name}() %}}\n    {{%- do return({{\n{entries}\n    }}) %}}\n{{% endmacro %}}"


def _list_macro(name, comment, items):
    entries = "\n".join(f"        {item!r}," for item in items)
    return f"{{# {comment} #}}\n{{% macro {name}() %}}\n    {{%- do return([\n{entries}\n    ]) %}}\n{{% endmacro %}}"


def _feed(feed):
    """What the macros read of a feed."""
    unread = ("required", "only_with", "holds", "row_bytes", "options", "picked_by", "free_text")
    entries = {key: value for key, value in asdict(feed).items() if key not in unread}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in entries.items()}


def _feeds_macro():
    lines = ["{# The tables that a connector writes for a vendor, and how each is read. #}"]
    lines.append("{% macro connector_feeds(connector, vendor) %}")
    for vendor in vendors.names():
        for connector in connectors_of(vendor):
            lines.append(f"    {{%- if (connector, vendor) == {(connector, vendor)!r} %}}{{% do return([")
            lines += (_wrapped(f"{_feed(feed)!r},", 2) for feed in vendors.get(vendor).connectors.feeds[connector])
            lines.append("    ]) %}{% endif %}")
    return "\n".join([*lines, "{% endmacro %}"])


def _by_vendor_macro(topic):
    calls = [
        f"        '{path.stem}': {path.stem}_{topic}(),"
        for path in sorted(PROJECT_DIR.glob("macros/vendors/*.sql"))
        if f"macro {path.stem}_{topic}(" in path.read_text(encoding="utf-8")
    ]
    head = [f"{{# What each vendor's macro `<vendor>_{topic}` returns. #}}", f"{{% macro {topic}_by_vendor() %}}"]
    return "\n".join([*head, "    {%- do return({", *calls, "    }) %}", "{% endmacro %}"])


def _registry():
    families = {}
    for path in sorted(STAGING.rglob("*.sql"), key=lambda path: path.stem.split("__")):
        if match := _STAGING_MODEL.fullmatch(path.stem):
            families.setdefault(match[2], []).append(match[1])
    tickets = {
        name: [stream.name for stream in vendors.get(name).streams if stream.holds_tickets]
        for name in sorted(vendors.help_desks())
    }
    layouts = {name: vendors.get(name).export for name in sorted(vendors.help_desks())}
    traits = {
        name: {"url": each.url, "priority_from_tags": each.priority_from_tags, "has_json": bool(each.json)}
        for name, each in layouts.items()
    }
    histories = [
        f"{name} {stream.name}"
        for name in vendors.names()
        for stream in vendors.get(name).streams
        if stream.history == "all" and not stream.holds_tickets
    ]
    macros = (
        _mapping_macro("staging_families", "The staging folders that fill each family.", families),
        _mapping_macro("ticket_tables", "The raw tables that hold each help desk's tickets.", tickets),
        _mapping_macro("export_traits", "How each help desk's tickets are exported, addressed and ranked.", traits),
        _list_macro("settings_streams", "Each vendor and stream of settings whose versions are all kept.", histories),
        *map(_by_vendor_macro, _VENDOR_TOPICS),
        _feeds_macro(),
    )
    return f"{{# {MARK} #}}\n\n" + "\n\n\n".join(macros) + "\n"


def declarations():
    return {
        **dict(_source_files()),
        PROJECT_DIR / "seeds/maps.yml": _yaml(_seeds()),
        PROJECT_DIR / "macros/registry.sql": _registry(),
    }


if __name__ == "__main__":
    for path, text in declarations().items():
        path.write_text(text, encoding="utf-8")
