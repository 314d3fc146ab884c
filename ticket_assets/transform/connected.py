"""What the dbt project is told about sources that Fivetran or Airbyte syncs. Each name in it is an identifier."""

import re
from dataclasses import asdict
from typing import Any

from ticket_assets.config.settings import Settings, Source
from ticket_assets.connectors.feed import ACCOUNT_OPTIONS
from ticket_assets.connectors.pairs import feeds_of, has_api_shape
from ticket_assets.connectors.survey import connected_sources
from ticket_assets.extract.values import IDENTIFIER
from ticket_assets.warehouse.engines.base import Engine


def staging_of(source: Source) -> str:
    """The API's models read whatever has the API's shape."""
    vendor = source.vendor.name
    return vendor if has_api_shape(vendor, source.settings.connector) else _folder_of(source)


def _folder_of(source: Source) -> str:
    """The models that read a connector's tables."""
    return f"{source.vendor.name}_fivetran" if source.settings.connector == "fivetran" else "airbyte"


def staging_folders(settings: Settings) -> set[str]:
    sources = settings.all_sources()
    folders = set(map(staging_of, sources)) or {vendor.name for vendor in settings.vendors()}
    return folders | set(map(_folder_of, connected_sources(settings)))


def dbt_source_name(source: Source) -> str:
    return f"{source.settings.connector}_{source.name.replace('.', '__')}"


def dbt_sources(settings: Settings, engine: Engine) -> list[dict[str, Any]]:
    return [
        {
            "name": dbt_source_name(source),
            **({"database": name} if (name := engine.connector_database(source.settings.database)) else {}),
            "schema": source.settings.schema_name,
            "tables": [{"name": feed.table} for feed in feeds_of(source.vendor.name, source.settings.connector)],
        }
        for source in connected_sources(settings)
    ]


def _named_fields(source: Source) -> list[str]:
    """Staging looks these up in a record as the settings spell them."""
    names = (getattr(source.settings, option, None) for option in ("account_id_field", *ACCOUNT_OPTIONS))
    return [name for name in names if name and re.fullmatch(IDENTIFIER, name)]


def connected_var(settings: Settings) -> list[dict[str, Any]]:
    """A change in it, such as another schema or connector, rebuilds the incremental models."""
    return [
        {
            "name": source.name,
            "dbt_source": dbt_source_name(source),
            "vendor": source.vendor.name,
            "connector": source.settings.connector,
            "schema": source.settings.schema_name,
            "staging": staging_of(source),
            "spellings": _named_fields(source),
            "feeds": [asdict(feed) for feed in feeds_of(source.vendor.name, source.settings.connector)],
        }
        for source in connected_sources(settings)
    ]
