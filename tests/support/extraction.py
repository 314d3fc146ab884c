"""One vendor's real extractor against its synthetic API, landing in a real warehouse, with no dbt."""

import json

from tests.support.site import Site
from ticket_assets.config.settings import ACCOUNT_SOURCES
from ticket_assets.landing.journal import Journal
from ticket_assets.landing.sync import sync_source
from ticket_assets.warehouse.client import Warehouse


class Extraction:
    def __init__(self, folder, vendor, api, block):
        self.vendor, self.api, self.block = vendor, api, block
        self.site = Site(folder)
        self.configure()

    def configure(self, **settings):
        self.block.update(settings)
        self.site.configure({"accounts" if self.vendor in ACCOUNT_SOURCES else "sources": {self.vendor: self.block}})

    def sync(self, expect="completed", **options):
        """`options` are `sweep` and `since`. Afterwards `api.requests` holds only this sync's.

        With `expect=None`, it may end in any way.
        """
        self.api.requests.clear()
        settings = self.site.settings
        with Warehouse(settings) as warehouse:
            result = sync_source(warehouse, settings.source(self.vendor), **options)
        assert expect in (result.status, None), result
        return result

    def state(self):
        settings = self.site.settings
        with Warehouse(settings) as warehouse:
            return Journal(warehouse, settings.source(self.vendor), "api").state()

    def rows(self, stream):
        return self.site.rows(f"select * from raw_{self.vendor}.{stream} order by _seq")

    def live(self, stream):
        """The latest payload of each record that is not deleted, by id."""
        latest = {row["id"]: row for row in self.rows(stream)}
        return {key: json.loads(row["payload"]) for key, row in latest.items() if not row["is_deleted"]}
