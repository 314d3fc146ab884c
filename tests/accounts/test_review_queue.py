import pytest

from tests.support.site import Site
from ticket_assets.accounts.decisions import Decision, record_decisions
from ticket_assets.accounts.review_queue import QUEUE, undecided
from ticket_assets.build.build_log import BuildLog, Step
from ticket_assets.cli.review_lookups import Review
from ticket_assets.extract.times import utc_now
from ticket_assets.pipeline.inputs import prepare_inputs
from ticket_assets.warehouse.client import Warehouse


def queued(entity_type, source_id, **columns):
    entity = {"source_name": "desk", "entity_type": entity_type, "source_id": source_id}
    return dict.fromkeys(QUEUE.columns) | entity | {"reason": "unresolved"} | columns


ROWS = [
    *(queued("organization", "1", reason="similar_name", account_key=key) for key in "AB"),
    queued("organization", "2", domains="https://WWW.Acme.example/about;other.example"),
    queued("requester", "3", domains="eu.acme.example"),
    queued("requester", "4", domains="acme.example", reason="conflicting"),
    queued("requester", "5", domains="notacme.example"),
]


@pytest.mark.parametrize(
    ("decisions", "left"),
    [
        ([("desk", "organization", "1", "A", "approve")], "2 3 4 5"),
        ([("desk", "organization", "1", "A", "reject")], "1B 2 3 4 5"),
        ([("desk", "organization", "1", key, "reject") for key in "AB"], "1 2 3 4 5"),
        ([("desk", "requester", "4", None, "ignore")], "1A 1B 2 3 5"),
        ([("desk", "domain", "acme.example", None, "ignore")], "1A 1B 2 4 5"),
        ([("desk", "domain", "acme.example", "A", "link")], "1A 1B 4 5"),
        ([("other", "domain", "acme.example", "A", "link")], "1A 1B 2 3 4 5"),
    ],
)
def test_a_decision_hides_the_rows_that_it_settles(decisions, left):
    rows = undecided(ROWS, [Decision(*each, None, None) for each in decisions])
    assert " ".join(row["source_id"] + (row["account_key"] or "") for row in rows) == left


def test_a_decided_row_stays_hidden_until_a_build_has_finished_with_the_decision(tmp_path):
    site = Site(tmp_path, {"sources": {"desk": {"vendor": "zendesk", "connector": "import"}}})
    decisions = [Decision("desk", "organization", "1", "GONE", "link", None, None)]
    record_decisions(tmp_path / "account_decisions.csv", decisions)
    with Warehouse(site.settings) as warehouse:
        warehouse.replace({QUEUE: [tuple(queued("organization", "1").values())]})
        BuildLog(warehouse).record("checked", Step(1, run_id="first"))
        prepare_inputs(warehouse, site.settings, "second", utc_now())
        assert Review(warehouse, decisions).queue() == []
        BuildLog(warehouse).record("checked", Step(2, run_id="second"))
        assert [row["source_id"] for row in Review(warehouse, decisions).queue()] == ["1"]


def test_an_erased_address_leaves_the_queue_without_waiting_for_a_rebuild(tmp_path):
    site = Site(tmp_path, {"sources": {"desk": {"vendor": "zendesk", "connector": "import"}}})
    rows = [queued("requester", name, email=f"{name}@gmail.com") for name in ("ada", "bo")]
    with Warehouse(site.settings) as warehouse:
        warehouse.replace({QUEUE: [tuple(row.values()) for row in rows]})
    outcome = site.cli("erase", "--email", "ada@gmail.com", "--yes")
    assert outcome.status == 0, outcome.output
    with Warehouse(site.settings) as warehouse:
        ada, bo = warehouse.query("select email from audit.account_review_queue order by source_id")
    assert (ada[0].startswith("ada@"), ada[0].endswith("@gmail.com"), bo) == (False, True, ("bo@gmail.com",))
