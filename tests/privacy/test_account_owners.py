"""An account's owner is a person, wherever their name comes from."""

import pytest

from tests.connectors.tables import fivetran
from tests.privacy.planted import holders
from tests.privacy.test_raw import ADA, TICKET, Desk
from ticket_assets.warehouse.client import Warehouse

pytestmark = pytest.mark.slow


def test_an_erased_owner_leaves_every_table_and_the_file_does_not_bring_them_back(tmp_path):
    """Each source spells her name in its own way, so that none is erased thanks to another."""
    (tmp_path / "a.csv").write_text("id,name,owner,Region\nF1,Filed,Ada Quillfile,EU\nF2,Other,Bob Stone,EU\n")
    salesforce = {"connector": "fivetran", "schema": "crm"}
    accounts = {"file": "a.csv", "salesforce": salesforce, "planhat": {"connector": "import"}}
    desk = Desk(tmp_path, accounts=accounts, checks={"bridge_resolution": {"severity": "warn"}})
    desk.land("users", {**ADA, "name": "Ada Quillfile"})
    desk.land("tickets", {**TICKET, "created_at": "2026-01-05T09:00:00Z", "updated_at": "2026-01-05T09:00:00Z"})
    desk.vendor = "planhat"
    desk.land("users", {"_id": "u", "firstName": "Ada", "lastName": "Quillhat", "email": ADA["email"]})
    desk.land("companies", {"_id": "c", "name": "Hatted", "owner": "u"})
    users = [{"id": "005", "name": "Ada Quillforce", "email": ADA["email"], "user_type": "Standard"}]
    with Warehouse(desk.settings) as warehouse:
        fivetran(warehouse, "crm", {"account": [{"id": "001", "name": "Forced", "owner_id": "005"}], "user": users})

    def owners():
        rows = desk.rows("select owner from marts.fct_account_support_health order by account_name")
        return [row["owner"] for row in rows]

    first = desk.cli("run")
    assert first.status == 0, first.output
    assert owners() == ["Ada Quillfile", "Ada Quillforce", "Ada Quillhat", "Bob Stone"]
    assert "These columns of a.csv were not used: 'Region'." in first.output
    assert ["fct_account_support_health", "4"] in [line.replace("│", " ").split() for line in first.output.splitlines()]

    theirs = {"crm.user.name", "crm.user.email"}
    assert desk.erase("--yes").status == 0
    assert holders(desk, "quill", ADA["email"]) == theirs
    desk.run("--sweep")
    assert holders(desk, "quill", ADA["email"]) == theirs
    assert owners() == [None, None, None, "Bob Stone"]
