import pytest

from tests.support.site import Site
from tests.support.stories import utc
from ticket_assets.accounts.decisions import Decision, in_force, read_decisions, record_decisions
from ticket_assets.errors import InputError
from ticket_assets.pipeline.inputs import prepare_inputs
from ticket_assets.sandbox.demo import demo_desks
from ticket_assets.warehouse.client import Warehouse

WHEN = utc("2026-11-30 14:05")


def decided(account, decision, source_id="7"):
    return Decision("desk", "organization", source_id, account, decision, "steward", WHEN)


def test_what_is_recorded_reads_back_unchanged_and_is_safe_in_a_spreadsheet(tmp_path):
    path = tmp_path / "account_decisions.csv"
    decisions = [
        decided("=A1", "link", "360033549136123456"),
        decided("'quoted", "reject", "-1"),
        decided("007", "approve"),
        decided(None, "ignore"),
    ]
    for decision in decisions:
        record_decisions(path, [decision])
    assert read_decisions(path) == decisions
    assert ",'360033549136123456,'=A1," in path.read_text()


def test_a_file_saved_by_a_spreadsheet_reads_the_same(tmp_path):
    path = tmp_path / "saved.csv"
    header = "\ufeffDecisions\r\n\r\nSource Name;Entity Type;Source ID;Account Key;Decision;Reviewed By;Reviewed At\r\n"
    path.write_text(
        header + "Desk;Organisation;7;A;Approved;steward;30.11.2026 14:05\r\n;;;;;;\r\ndesk;requester;8;B;;;",
        encoding="utf-8",
    )
    assert read_decisions(path) == [decided("A", "approve")]


@pytest.mark.parametrize(
    ("written", "times"),
    [
        (["11/3/2026 10:15", "2026-11-30 14:05:00"], [None, WHEN]),
        (["11/3/2026 10:15", "11/30/2026 2:05 PM"], [utc("2026-11-03 10:15"), WHEN]),
        (["########", "46356.58", "05:00.0", "99/99/2026", "2026-11-30T15:05+01:00"], [None, None, None, None, WHEN]),
    ],
)
def test_a_review_time_that_is_unclear_is_null_and_the_decision_stands(tmp_path, written, times):
    path = tmp_path / "account_decisions.csv"
    rows = "".join(f"desk,organization,7,A,link,steward,{time}\n" for time in written)
    path.write_text("source_name,entity_type,source_id,account_key,decision,reviewed_by,reviewed_at\n" + rows)
    record_decisions(path, [decided("B", "link")])
    assert [decision.reviewed_at for decision in read_decisions(path)] == [*times, WHEN]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("desk,organization,7,A,maybe", "row 2: decision 'maybe'"),
        ("desk,organization,3.6E+11,A,link", "row 2: .* rounded"),
        ("desk.,organization,7,A,link", "row 2: source_name 'desk.' is not a name"),
        ("desk,organization,7,,link", "row 2: account_key is empty"),
        ("desk,domain,ada@acme.example,,ignore", "row 2: 'ada@acme.example' is not a domain"),
        ("desk,domain,@GMail.com,A,link", "row 2: gmail.com is a free-mail domain"),
        ("desk,domain,acme.example,A,approve", "row 2: .* Link it instead"),
    ],
)
def test_a_wrong_row_is_named_and_the_file_is_left_alone(tmp_path, row, message):
    path = tmp_path / "account_decisions.csv"
    path.write_text(text := f"source_name,entity_type,source_id,account_key,decision\n{row}\n")
    with pytest.raises(InputError, match=message):
        record_decisions(path, [decided("A", "link")])
    assert path.read_text() == text


def test_later_decisions_replace_earlier_ones():
    history = [
        decided("A", "reject"),
        decided("B", "approve"),
        decided("C", "link"),
        decided("D", "approve"),
        decided("D", "reject"),
    ]
    assert set(in_force(history)) == {decided("A", "reject"), decided("C", "link"), decided("D", "reject")}


@pytest.mark.parametrize(
    ("history", "left"),
    [
        ([("A", "link"), (None, "ignore")], [(None, "ignore")]),
        ([(None, "ignore"), ("A", "approve")], [("A", "approve")]),
        ([(None, "ignore"), (None, "unignore")], []),
        ([(None, "ignore"), ("A", "reject")], [(None, "ignore"), ("A", "reject")]),
        ([(None, "ignore"), ("A", "link"), ("A", "reject")], [("A", "reject")]),
    ],
)
def test_an_ignore_stands_until_a_later_decision_undoes_it(history, left):
    assert set(in_force(decided(*each) for each in history)) == {decided(*each) for each in left}


def test_recording_keeps_a_stewards_own_columns_and_rows(tmp_path):
    path = tmp_path / "account_decisions.csv"
    text = (
        "Note;Decision;Source;Entity Type;Source Id;Account;Reviewed By;Reviewed At\nask sales;;desk;requester;8;B;;\n"
    )
    path.write_text(text)
    record_decisions(path, [decided("A", "link")])
    assert path.read_text() == text + ";link;desk;organization;7;A;steward;2026-11-30 14:05:00\n"


def test_a_missing_file_undoes_no_decision_until_an_empty_one_takes_its_place(tmp_path):
    site, path = Site(tmp_path, {}), tmp_path / "account_decisions.csv"
    stored = "select account_key from config.account_decisions"
    record_decisions(path, [decided("A", "link")])
    with Warehouse(site.settings) as warehouse:
        prepare_inputs(warehouse, site.settings, "first", WHEN)
        path.unlink()
        with pytest.raises(InputError, match=r"account_decisions\.csv is missing") as refusal:
            prepare_inputs(warehouse, site.settings, "second", WHEN)
        assert warehouse.query(stored) == [("A",)]
        path.write_text(str(refusal.value).rpartition(" ")[2])
        prepare_inputs(warehouse, site.settings, "third", WHEN)
        assert warehouse.query(stored) == []


@pytest.mark.slow
def test_the_demo_ignores_its_free_mail_domain_and_keeps_the_users_decisions(tmp_path):
    path = tmp_path / "account_decisions.csv"
    with demo_desks(tmp_path / "tickets.yaml", tickets=0, seed=1) as settings:
        written = read_decisions(path)
    assert [(*each.entity, each.decision) for each in written] == [
        (name, "domain", "gmail.com", "ignore") for name in settings.sources
    ]
    record_decisions(path, [decided("A", "link")])
    with demo_desks(tmp_path / "tickets.yaml", tickets=0, seed=1):
        assert read_decisions(path) == [*written, decided("A", "link")]
