"""The hierarchy of accounts, and their health, against the sandbox's own accounts and stories."""

from datetime import timedelta
from statistics import mean, median

import pytest

from tests.support import stories
from tests.support.conformance import conformance_world
from tests.support.oracle import minutes
from tests.support.site import HELP_DESKS, ROOT, VENDORS, pick
from tests.support.stories import EARLIER, LATER
from tests.support.verdicts import verdicts
from ticket_assets.sandbox.people import CURRENCY, FREE_MAIL, lineage

PERIODS = {"30d": (0, 30), "prior_30d": (30, 60), "90d": (0, 90), "prior_90d": (90, 180)}


@pytest.fixture(scope="module")
def accounts():
    return conformance_world().accounts


def test_each_account_has_its_parent_top_owner_and_tier(conformance, accounts):
    columns = ("parent_account_key", "top_account_key", "owner", "tier", "arr_currency")
    ours = {row["account_key"]: tuple(row[name] for name in columns) for row in conformance.later.tables["dim_account"]}
    assert max(len(lineage(account, accounts)) for account in accounts) == 3
    assert ours == {a.id: (a.parent_id, lineage(a, accounts)[-1].id, a.owner, a.tier, CURRENCY) for a in accounts}


@pytest.mark.parametrize(
    ("vendor", "table", "key", "known_by"),
    [("salesforce", "accounts", "account_id", "id"), ("planhat", "companies", "company_id", "planhat_id")],
)
def test_each_source_tells_the_same_as_the_file(conformance, accounts, vendor, table, key, known_by):
    if vendor not in VENDORS:
        pytest.skip(f"needs {vendor}")
    ids = {account.id: getattr(account, known_by) for account in accounts}
    rows = conformance.site.rows(f"select {key}, parent_id, owner, tier from staging.stg_all__{table}")
    assert {tuple(row.values()) for row in rows} == {
        (ids[a.id], ids.get(a.parent_id), a.owner, a.tier) for a in accounts
    }


def is_peoples_work(oracle, story):
    return oracle.ticket(story)["status_conformed"] != "spam" and oracle.handled_by(story) != "bot"


def peoples_tickets(conformance, run, now):
    """Each as the oracle has it, with its account."""
    for vendor in HELP_DESKS:
        oracle = conformance.oracle(vendor, now)
        changed = {stories.OUTLIVES: stories.CLOSED_BY_A_MERGE} if (vendor, run) == ("intercom", "later") else {}
        for story in oracle.live():
            ticket = oracle.ticket(story) | verdicts(oracle, story) | changed.get(story.id, {})
            if oracle.account(story) and is_peoples_work(oracle, story):
                yield oracle.account(story), ticket | {"age": now - story.created_at}


def known(tickets, column):
    return [ticket[column] for ticket in tickets if ticket.get(column) is not None]


def figures(tickets):
    ages = [ticket["age"].days for ticket in tickets if ticket["status_conformed"] not in ("resolved", "closed")]
    found = {"open_tickets": len(ages), "oldest_open_days": max(ages, default=None)}
    for period, (nearest, furthest) in PERIODS.items():
        cohort = [ticket for ticket in tickets if timedelta(nearest) <= ticket["age"] < timedelta(furthest)]
        scores = known(cohort, "csat_score")
        found[f"tickets_created_{period}"], found[f"csat_count_{period}"] = len(cohort), len(scores)
        found[f"csat_score_mean_{period}"] = pytest.approx(mean(scores), abs=0.00006) if scores else None
        for name, column in (("breached", "is_sla_breached"), ("escalated", "is_escalated")):
            verdicts = known(cohort, column)
            found[f"tickets_{name}_{period}"] = sum(verdicts) if verdicts or not cohort else None
        for basis in ("calendar", "business"):
            taken = known(cohort, f"first_response_minutes_{basis}")
            found[f"first_response_median_minutes_{basis}_{period}"] = minutes(median(taken) * 60) if taken else None
    return found


@pytest.mark.parametrize(("run", "now"), [("earlier", EARLIER), ("later", LATER)], ids=["first", "second"])
def test_every_accounts_health_equals_the_oracle(conformance, accounts, run, now):
    lineages = {account: lineage(account, accounts) for account in accounts}
    tickets, right = list(peoples_tickets(conformance, run, now)), {}
    for account in accounts:
        rolled_up = figures([ticket for holder, ticket in tickets if account in lineages[holder]])
        right[account.id] = {
            "planhat_company_id": account.planhat_id,
            "days_to_renewal": (account.renewal_date - now.date()).days,
            **figures([ticket for holder, ticket in tickets if holder == account]),
            **{f"rollup_{name}": value for name, value in rolled_up.items()},
        }
    assert any(row["rollup_tickets_created_90d"] > row["tickets_created_90d"] > 0 for row in right.values())
    rows = getattr(conformance, run).tables["fct_account_support_health"]
    assert len(rows) == len(accounts)
    assert {row["account_key"]: pick(row, right[row["account_key"]]) for row in rows} == right


@pytest.mark.parametrize("vendor", HELP_DESKS)
def test_the_rate_of_matches_and_the_ignored_tickets_beside_it_equal_the_oracle(conformance, vendor):
    oracle = conformance.oracle(vendor)
    work = [story for story in oracle.live() if is_peoples_work(oracle, story)]
    ignored = {oracle.pk(s.id) for s in work if oracle.world.people[s.requester_id].email.endswith(f"@{FREE_MAIL}")}
    matched, counted = sum(bool(oracle.account(story)) for story in work), len(work) - len(ignored)
    published = conformance.later.where("fct_ticket", source_name=vendor, account_match_method="ignored")
    assert {ticket["ticket_pk"] for ticket in published} == ignored != set()
    check = conformance.later.one("audit.verdict", check_name="bridge_resolution", source_name=vendor)
    assert (check["value"], check["detail"]) == (
        matched / counted,
        f"{matched} of {counted} tickets have an account; {len(ignored)} more ignored as not customers",
    )


def test_the_manuals_query_for_syncing_back_gives_each_account_once(conformance, accounts):
    page = (ROOT / "docs/accounts.md").read_text(encoding="utf-8").partition("### Syncing it back")[2]
    rows = conformance.site.rows(page.split("```")[1].removeprefix("sql"))
    assert sorted(row["account_key"] for row in rows) == sorted(account.id for account in accounts)
