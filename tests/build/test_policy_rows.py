from tests.support.site import Site
from ticket_assets.build.config_rows import config_rows


def test_contracts_come_first_and_override_the_vendor_unless_told_otherwise(tmp_path):
    policies = [
        {"name": "plain"},
        {"name": "forced", "overrides_vendor": True},
        {"name": "contract", "when": {"accounts": "A"}},
        {"name": "modest", "when": {"accounts": "B"}, "overrides_vendor": False},
    ]
    site = Site(tmp_path, {"sources": {"zendesk": {"connector": "import", "sla_policies": policies}}})
    table, rows = next(each for each in config_rows(site.settings).items() if each[0].name == "sla_policies")
    named = [dict(zip(table.columns, row, strict=True)) for row in rows]
    assert [(row["policy_number"], row["name"], row["overrides_vendor"]) for row in named] == [
        (1, "contract", True),
        (2, "modest", False),
        (3, "plain", False),
        (4, "forced", True),
    ]
