"""What the user typed for a source, team, brand or account."""

import pytest

from tests.report.why.marts import published
from ticket_assets.errors import InputError
from ticket_assets.report.slices import Slice
from ticket_assets.warehouse.client import Warehouse

ACCOUNTS = [
    ("top", "Amber", "grandchild"),
    ("child", "Twin", "top"),
    ("grandchild", None, "child"),
    ("x", "twin", None),
    ("branch", "Branch", "top"),
    ("cousin", "Cousin", "grandchild"),
]
TEAMS = [("desk_1", "desk", "1", "Tier 2"), ("chat_1", "chat", "1", "Sales"), ("chat_2", "chat", "2", "tier 2")]
TICKETS = [
    {"account_pk": "top", "team_pk": "desk_1", "brand": "It's %s"},
    {"account_pk": "grandchild", "team_pk": "chat_2", "source_name": "chat"},
    {"account_pk": "x", "team_pk": "chat_1", "source_name": "chat"},
    {"account_pk": "branch"},
    {"account_pk": "cousin"},
]


@pytest.fixture(scope="module")
def warehouse(tmp_path_factory):
    accounts = [dict(zip(("account_key", "name", "parent_account_key"), row, strict=True)) for row in ACCOUNTS]
    teams = [dict(zip(("team_pk", "source_name", "external_id", "name"), row, strict=True)) for row in TEAMS]
    site = published(tmp_path_factory.mktemp("slices"), TICKETS, dim_account=accounts, dim_team=teams)
    with Warehouse(site.settings) as opened:
        yield opened


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ({}, "01234"),
        ({"source": "CHAT"}, "12"),
        ({"team": " tier  2"}, "01"),
        ({"team": "1", "source": "chat"}, "2"),
        ({"brand": "it's %s"}, "0"),
        ({"account": "amber"}, "03"),  # its parents go round in a circle, so those are above it too
        ({"account": "x"}, "2"),
    ],
)
def test_a_slice_is_found_by_name_or_id(warehouse, typed, numbers):
    condition, parameters = Slice.resolve(warehouse, **typed).condition("t")
    rows = warehouse.query(f"select ticket_pk from marts.fct_ticket as t where {condition} order by 1", *parameters)
    assert "".join(key[-1] for (key,) in rows) == numbers


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"account": "Twin"}, "More than one account.*child, x"),
        ({"team": "1"}, "More than one team.*chat_1, desk_1"),
        ({"account": "Ambre"}, "no account 'Ambre'.*Amber"),
        ({"account": ""}, "no account ''"),
    ],
)
def test_nothing_is_guessed(warehouse, typed, message):
    with pytest.raises(InputError, match=message):
        Slice.resolve(warehouse, **typed)
