import pytest

from tests.support.stories import world_of
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.world import Account


def planhat(extraction, count, **settings):
    world = world_of([])
    world.accounts = [Account(f"001{n:012d}AAA", f"Company {n}", (), f"{n:024x}") for n in range(count)]
    return extraction("planhat", world, **settings)


def test_more_companies_than_a_page_holds_all_load(extraction):
    result = planhat(extraction, 5001).sync()
    assert (result.rows["companies"], result.calls) == (5001, 3)


def test_neither_a_lower_cap_nor_a_deletion_during_paging_loses_a_company(extraction):
    source = planhat(extraction, 25)
    api = source.api
    api.max_limit = 10
    source.sync()
    api.interfere = lambda request: api.world.accounts.pop(0) and None if len(api.requests) == 2 else None
    assert source.sync().rows == {"companies": 1}
    assert set(source.live("companies")) == {f"{n:024x}" for n in range(1, 25)}


def test_an_entry_that_is_no_company_keeps_its_place_and_loses_none(extraction):
    source = planhat(extraction, 0)
    listed = [None if n in (3, 9, 10) else {"_id": f"{n:024x}"} for n in range(25)]
    source.api.interfere = lambda request: Response(200, listed[int(request.query["offset"]) :][:10])
    assert "set aside: no id" in source.sync().warnings[0]
    assert set(source.live("companies")) == {company["_id"] for company in listed if company}


def test_a_much_shorter_list_deletes_only_what_a_later_run_lacks_too(extraction):
    source = planhat(extraction, 5)
    world, everyone = source.api.world, list(source.api.world.accounts)

    def after_listing(count):
        world.accounts = everyone[:count]
        return len(source.sync().warnings), len(source.live("companies"))

    # A glitch that passes, the same again, one company fewer, and a loss that is confirmed in part.
    assert list(map(after_listing, (5, 1, 5, 1, 5, 4, 1, 2))) == [
        *((0, 5), (1, 5), (0, 5), (1, 5), (0, 5)),
        *((0, 4), (1, 4), (0, 2)),
    ]


def test_an_empty_or_odd_answer_deletes_nothing(extraction):
    source = planhat(extraction, 3)
    source.sync()
    source.api.interfere = lambda request: Response(200, [])
    assert "came back empty" in source.sync().warnings[0]
    source.api.interfere = lambda request: Response(200, {"message": "Try later"})
    assert "list of companies" in source.sync("failed").error
    source.api.interfere = lambda request: Response(200, [{"_id": "a"}, {"_id": "b"}])
    assert "did not join up" in source.sync("failed").error
    assert len(source.live("companies")) == 3


@pytest.mark.parametrize(("token", "message"), [("wrong", "Check token"), (None, "needs token")])
def test_a_bad_token_names_the_setting(extraction, token, message):
    assert message in planhat(extraction, 1, token=token).sync("failed").error


def test_another_accounts_companies_are_refused_until_vouched_for(extraction):
    source = planhat(extraction, 5)
    source.sync()
    ours = set(source.live("companies"))
    source.api.world.accounts = [Account("001000000000009AAA", "Theirs", (), "f" * 24)]
    for _ in range(2):
        assert "another account" in source.sync("failed").error
    assert set(source.live("companies")) == ours
    source.configure(previous_base_url=source.block["base_url"])
    assert source.sync().rows == {"companies": 1}


def test_only_the_tier_lands_of_the_custom_fields_and_a_misspelt_one_is_reported(extraction):
    source = extraction("planhat", world_of([]))
    assert not source.sync().warnings
    assert {name for company in source.live("companies").values() for name in company.get("custom", ())} == {
        "Customer Tier"
    }
    source.configure(tier_field="Teir")
    assert "custom field 'Teir'" in source.sync().warnings[0]
