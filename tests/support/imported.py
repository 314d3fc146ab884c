"""Hand-written and recorded responses, all imported into one warehouse and built once.

Each `fixtures.py` under `tests/` has `SETTINGS` (merged into the settings; `connector` defaults to `import`) and
`load(importer)`. It may have `ACCOUNTS` and `DECISIONS`, which are lines for the two CSV files, and
`write_tables(warehouse)`, which stands in for a managed connector.
"""

import importlib
import json
from contextlib import ExitStack
from functools import cache
from itertools import chain, groupby
from operator import itemgetter
from unittest.mock import patch
from uuid import uuid4

from pydantic.v1.utils import deep_update

from tests.support.site import ROOT, SAMPLES, VENDORS, Site
from ticket_assets.cli.exports import opened
from ticket_assets.extract.records import Gone, Page
from ticket_assets.landing.exports.importer import import_export
from ticket_assets.landing.importer import complete_import, read_files
from ticket_assets.landing.lander import Lander
from ticket_assets.landing.tables import STATE_TABLES, raw_tables
from ticket_assets.warehouse.client import Warehouse

AS_OF = "2026-12-01T12:00:00Z"
_FILES = {
    "ACCOUNTS": ("accounts.csv", "account_id,name,domains"),
    "DECISIONS": ("account_decisions.csv", "source_name,entity_type,source_id,account_key,decision"),
}


class Importer:
    """Collects what to import, so that every warehouse is given the same records."""

    def __init__(self):
        self.calls = []
        self.syncs = []
        self.exports = []

    def records(self, source, stream, records, parent=None):
        """`records` is a list, or a whole response body. A later call can give later versions of the same records."""
        self.calls.append((source, stream, [json.dumps(records).encode()], parent))

    def export(self, source, text, zone=None, order=None):
        """The text of a help desk's CSV export."""
        self.exports.append((source, text, zone, order))

    def synced(self, source, at, parent=None, **lists):
        """Whole lists by stream, as a sync at that time saw them: a record that has left one is deleted."""
        self.syncs.append((source, at, parent, lists))

    def samples(self, source, stream, *names, parent=None):
        """Does nothing without the samples; tests of them use the `samples` fixture, which skips."""
        if SAMPLES:
            self.calls.append((source, stream, [(SAMPLES / name).read_bytes() for name in names], parent))


@cache
def _importer_of(module):
    importer = Importer()
    module.load(importer)
    return importer


def _land_lists(warehouse, source, at, parent, lists):
    lander = Lander(warehouse, source, "api")
    for name, records in lists.items():
        stream = source.vendor.stream(name)
        gone = lander.live_ids(stream) - set(map(stream.id_of, records))
        lander.add(Page(stream, records, parent))
        lander.add(Gone(stream, gone))
    with (
        patch("ticket_assets.landing.lander.utc_now", return_value=at),
        patch("ticket_assets.landing.journal.utc_now", return_value=at),
    ):
        lander.flush("completed", lander.journal.state())


def _land_files(warehouse, source, calls, folder):
    """Loads are slow, so a source's streams share one. A stream that comes again starts another, to keep versions."""
    lander, waiting = Lander(warehouse, source, "import"), set()
    for _, stream, contents, parent in calls:
        if (stream, parent) in waiting:
            lander.load()
            waiting.clear()
        waiting.add((stream, parent))
        paths = [folder / f"{uuid4().hex}.json" for _ in contents]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        read_files(lander, source, source.vendor.stream(stream), paths, parent)
    complete_import(lander, source, 0)


def _copy_raw_tables(site, warehouse):
    tables = [*STATE_TABLES, *(table for vendor in site.settings.vendors() for table in raw_tables(vendor).values())]
    with Warehouse(site.settings) as landed:
        rows = {t: landed.query(f"select {', '.join(t.columns)} from {landed.name_of(t)}") for t in tables}
    warehouse.replace(rows)


def _import(site, modules, landed_in):
    settings = site.settings
    with Warehouse(settings) as warehouse:
        if landed_in:
            _copy_raw_tables(landed_in, warehouse)
        importers = [] if landed_in else [_importer_of(module) for module in modules]
        for source, *sync in chain.from_iterable(importer.syncs for importer in importers):
            _land_lists(warehouse, settings.source(source), *sync)
        calls = sorted(chain.from_iterable(importer.calls for importer in importers), key=itemgetter(0))
        for source, its_calls in groupby(calls, itemgetter(0)):
            _land_files(warehouse, settings.source(source), its_calls, site.folder)
        for source, text, *flags in chain.from_iterable(importer.exports for importer in importers):
            (path := site.folder / f"{uuid4().hex}.csv").write_text(text, encoding="utf-8")
            with ExitStack() as stack:
                import_export(
                    warehouse, settings.source(source), opened([path], stack, settings.source(source), *flags)
                )
        for module in modules:
            if hasattr(module, "write_tables"):
                module.write_tables(warehouse)


def _vendors_of(module):
    sources = module.SETTINGS.get("sources", {})
    return {block.get("vendor", name) for name, block in sources.items()} | (
        set(module.SETTINGS.get("accounts", {})) & {"salesforce", "planhat"}
    )


def build_imported(folder, landed_in=None, **overrides):
    """`landed_in` is a site that has imported them already. Copying its raw tables saves the loads."""
    names = (
        ".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sorted(ROOT.glob("tests/**/fixtures.py"))
    )
    modules = [module for module in map(importlib.import_module, names) if _vendors_of(module) <= set(VENDORS)]
    base = {"accounts": {"file": "accounts.csv"}, "checks": {"bridge_resolution": {"severity": "warn"}}}
    settings = deep_update(base, *(module.SETTINGS for module in modules), overrides)
    for block in (*settings.get("sources", {}).values(), *settings["accounts"].values()):
        if isinstance(block, dict):
            block.setdefault("connector", "import")
    for name, (file, header) in _FILES.items():
        lines = [line for module in modules for line in getattr(module, name, ())]
        (folder / file).write_text("\n".join([header, *lines]), encoding="utf-8")
    site = Site(folder, settings)
    _import(site, modules, landed_in)
    site.run("--as-of", AS_OF)
    snapshot = site.snapshot()
    snapshot.site = site
    return snapshot
