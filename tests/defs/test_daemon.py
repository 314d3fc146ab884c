"""The real daemon and web server."""

import subprocess
import sys
import time

import pytest
import requests

from tests.defs.desk import land, small_desk
from tests.support.postgres import free_port
from tests.support.receiver import alert_receiver
from tests.vendors.zendesk.builders import ticket
from ticket_assets.extract.records import dig
from ticket_assets.warehouse.lock import is_in_use, warehouse_lock

pytestmark = pytest.mark.slow
PATIENCE_SECONDS = 600
RUNS = "{ runsOrError { ... on Runs { results { status } } } }"
FRESHNESS = """{ assetNodeOrError(assetKey: {path: ["marts", "fct_ticket"]}) {
    ... on AssetNode { freshnessStatusInfo { freshnessStatus } }
} }"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(1)


def as_if_built_by_an_earlier_release(site):
    """Only a rebuild from raw mends these."""
    with warehouse_lock(site.settings, print):
        site.rows("update store.builds set code = 'other code'")
        site.rows("update store.stored_ticket_states set subject = 'misread'")
        site.rows("alter table store.stored_events drop column speaks_as")


def test_a_drop_in_resolution_alerts_once_and_an_approval_publishes_and_recovers(tmp_path):
    port = free_port()

    def ask(query):
        try:
            answer = requests.post(f"http://127.0.0.1:{port}/graphql", json={"query": query}, timeout=30).json()
        except requests.RequestException:
            return None
        assert "errors" not in answer, answer
        return answer["data"]

    def run_statuses():
        return [run["status"] for run in reversed(dig(ask(RUNS), "runsOrError.results") or [])]

    def marts():
        with warehouse_lock(site.settings, print):
            return site.snapshot()

    with alert_receiver() as receiver:
        site = small_desk(
            tmp_path,
            alerts={"urls": [receiver.url], "warnings": False, "restatement_threshold": 1},
            automation={"sensor_seconds": 2},
        )
        site.run()
        published = marts()
        server = subprocess.Popen(
            [sys.executable, "-m", "ticket_assets", "ui", "--port", str(port), "--config", site.path]
        )
        try:
            wait_for(lambda: run_statuses() == ["SUCCESS"])  # the command line's run is in the UI

            land(site, "tickets", [ticket(12, organization_id=2)])
            wait_for(lambda: run_statuses() == ["SUCCESS", "STARTED"] and is_in_use(site.settings))
            assert "waiting for it to finish" in site.run(expect=3).output
            wait_for(lambda: run_statuses() == ["SUCCESS", "FAILURE", "FAILURE"])
            wait_for(lambda: receiver.alerts)
            assert marts().comparable() == published.comparable()

            as_if_built_by_an_earlier_release(site)
            assert site.cli("review", "approve", "desk", "2").status == 0
            wait_for(lambda: run_statuses() == ["SUCCESS", "FAILURE", "FAILURE", "SUCCESS"])
            wait_for(lambda: len(receiver.alerts) > 1)
            assert marts().tickets["desk_12"]["account_pk"] == "WEST"
            assert marts().tickets["desk_1"]["subject"] == published.tickets["desk_1"]["subject"]
            wait_for(lambda: dig(ask(FRESHNESS), "assetNodeOrError.freshnessStatusInfo.freshnessStatus") == "HEALTHY")
        finally:
            server.terminate()
            server.wait(60)
    assert [alert["type"] for alert in receiver.alerts] == ["failure", "success"]
