"""Runs the commands on a copy of a build on DuckDB, and keeps the statements that Python sends for them."""

import json
import re
import shutil
from contextlib import contextmanager
from graphlib import TopologicalSorter
from itertools import groupby
from types import SimpleNamespace
from unittest.mock import patch

from tests.support.imported import AS_OF
from tests.support.site import Site
from ticket_assets.accounts.decisions import COLUMNS
from ticket_assets.build.dbt import Build, Dbt
from ticket_assets.landing.journal import Journal
from ticket_assets.landing.lander import Lander
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.engines.bigquery import BigQuery
from ticket_assets.warehouse.engines.dlt_engine import DltEngine
from ticket_assets.warehouse.engines.duckdb import DuckDb

_BY_THE_ENGINE = re.compile(r"information_schema|^create table \S+ \(")
"""Each engine spells its catalog and its column types in its own way."""
_NAMED_BY_DBT = re.compile(r'"(\w+)"\."(\w+)"\."(\w+)"')
"""dbt quotes a model's name for the warehouse that it parsed for."""
_ALIKE = re.compile(r"raw_(?!state)\w+\.\w+|`\w+`|\bcustom_\w+|(, %s)+|(?<=^select count\(\*\) from )\S+$")
"""One statement stands for all that differ only in a raw table, a connector's or a custom name, the length of a list,
or the table that is counted."""


def sent_by_commands(built, folder):
    """Gives the copy, and each statement with its parameters. Names are quoted as on BigQuery, and dbt is not run."""
    sent, connect = {}, DuckDb.connect

    @contextmanager
    def recording(engine):
        with connect(engine) as execute:

            def recorded(sql, *parameters):
                if not _BY_THE_ENGINE.search(sql):
                    requoted = _NAMED_BY_DBT.sub(r"`\1`.\2.\3", sql)
                    shape = _ALIKE.sub("", requoted), *(kind for kind, _ in groupby(map(type, parameters)))
                    sent.setdefault(shape, (requoted, parameters))
                return execute(sql.replace("`", '"'), *parameters)

            yield recorded

    def already_built(dbt, names, **__):
        manifest = json.loads(dbt.manifest_path.read_bytes())
        chosen = {key for key, node in manifest["nodes"].items() if node["name"] in names}
        parents_first = TopologicalSorter(manifest["parent_map"]).static_order()
        return Build({key: 0.0 for key in parents_first if key in chosen}, [])

    site = Site(shutil.copytree(built.folder, folder))
    ticket, copied = (
        site.rows(
            "select ticket_pk, requester_email from marts.fct_ticket "
            "where requester_email is not null and source_name = %s order by ticket_pk limit 1",
            source,
        )[0]
        for source in ("zendesk", "zendesk_airbyte")
    )
    # `review` adds only to a file that has all its columns.
    (folder / "account_decisions.csv").write_text(",".join(COLUMNS) + "\n")
    (folder / "saved.json").write_text('[{"id": 1}, {"name": "set aside"}]')
    with (
        patch.multiple(
            DuckDb,
            connect=recording,
            load=DltEngine.load,
            looking_up=DltEngine.looking_up,
            quote=BigQuery.quote,
        ),
        patch.object(Dbt, "build", already_built),
    ):
        for command in (
            ("report",),
            ("report", "--account", "001MovedAcct001IAA", "--source", "zendesk"),
            ("why", "first_response", "--period", AS_OF[:7]),
            ("explain", ticket["ticket_pk"]),
            ("review", "list"),
            ("review", "link", "zendesk", "2", "001MovedAcct001IAA"),
            ("import", "zendesk", "users", folder / "saved.json"),
            ("doctor",),
            ("run", "--sweep", "--as-of", AS_OF),
            ("erase", "--email", ticket["requester_email"], "--yes"),
            ("erase", "--email", copied["requester_email"], "--yes"),
        ):
            outcome = site.cli(*command)
            assert outcome.status == 0, outcome.output
        with Warehouse(site.settings) as warehouse:
            source = site.settings.source("zendesk")
            Journal(warehouse, source, "api").record("loading", 0, {})  # as when a load was killed
            assert Lander(warehouse, source, "api").live_ids(source.vendor.stream("tickets"))
        assert site.cli("review", "approve", "zendesk", "2").status != 0  # nothing is proposed for it
        assert "No ticket has the key" in site.cli("explain", "none").output
    return SimpleNamespace(site=site, sent=list(sent.values()))
