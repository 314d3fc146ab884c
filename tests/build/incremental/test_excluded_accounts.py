"""Tickets get their accounts after they are read, so a rule that names accounts has them read again."""

import pytest

from tests.defs.desk import small_desk

pytestmark = pytest.mark.slow


def test_a_ticket_is_excluded_for_as_long_as_its_account_is(tmp_path):
    desk = {"vendor": "zendesk", "connector": "import"}
    settings = {"accounts": {"file": "accounts.csv"}, "checks": {"bridge_resolution": {"severity": "warn"}}}
    site = small_desk(tmp_path, **settings, sources={"desk": desk | {"exclude": [{"accounts": "north"}]}})

    def counts():
        site.run()
        marts = site.snapshot(("marts",))
        assert {row["ticket_pk"] for row in marts.tables["fct_conversation_event"]} == set(marts.tickets)
        return len(marts.tickets), len(marts.where("bridge_ticket_xref", disposition="excluded"))

    assert counts() == (1, 10)
    decisions = ["source_name,entity_type,source_id,account_key,decision", "desk,organization,1,EAST,link"]
    (tmp_path / "account_decisions.csv").write_text("\n".join([*decisions, "desk,organization,2,NORTH,link"]))
    assert counts() == (10, 1)
    site.configure({**settings, "sources": {"desk": desk}})
    assert counts() == (11, 0)
