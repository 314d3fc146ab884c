"""The synthetic companies and people. All of their domains are under `.example`, bar some free-mail addresses."""

from datetime import datetime, timedelta
from itertools import product
from random import Random

from ticket_assets.extract.salesforce_ids import long_id
from ticket_assets.sandbox.world import Account, Organization, Person

_FIRST_WORDS = ("Amber", "Birch", "Cobalt", "Dune", "Ember", "Fjord", "Granite", "Harbor", "Indigo", "Juniper")
_SECOND_WORDS = ("Logistics", "Health", "Robotics", "Foods", "Energy", "Media")
OWN_DOMAIN = "support-team.example"
AGENT_IDS = range(1, 9)
FORMER_AGENT_ID = AGENT_IDS[-1]
BOT_ID = 9
FREE_MAIL = "gmail.com"
_FIRST_CUSTOMER_ID = 100
CURRENCY = "USD"
OWNERS = ("Morgan Manager", "Sasha Success", "Robin Renewals")
_TIERS = ("Enterprise", "Growth", "Starter", None)
_PARENTS = {6: 5, 7: 5, 25: 24, 26: 25}
"""Each child's parent, by their places in the list, from 1."""


def _account_id(index: int) -> str:
    return long_id(f"0015g0000Ab{index:04d}")


def make_accounts(random: Random, now: datetime, count: int = 30) -> list[Account]:
    names = random.sample(list(product(_FIRST_WORDS, _SECOND_WORDS)), count)
    return [
        Account(
            _account_id(index),
            f"{first} {second}",
            (f"{first}-{second}.example".lower(),),
            f"{0x65A0 << 80 | index:024x}",
            float(random.choice((6, 12, 24, 48, 120, 300)) * 1000),
            (now + timedelta(days=random.randint(10, 360))).date(),
            _account_id(_PARENTS[index]) if index in _PARENTS else None,
            OWNERS[index % len(OWNERS)],
            _TIERS[index % len(_TIERS)],
        )
        for index, (first, second) in enumerate(names, start=1)
    ]


def lineage(account: Account, accounts: list[Account]) -> list[Account]:
    """The account, and then each one above it."""
    parent = next((other for other in accounts if other.id == account.parent_id), None) if account.parent_id else None
    return [account, *(lineage(parent, accounts) if parent else ())]


def address_of(owner: str) -> str:
    return f"{owner.lower().replace(' ', '.')}@{OWN_DOMAIN}"


def make_organizations(accounts: list[Account]) -> dict[int, Organization]:
    """Messy organizations: short ids, stray spaces, web addresses, and one that only its name can match."""
    organizations = {}
    for index, account in enumerate(accounts, start=1):
        domain = account.domains[0]
        styles = (
            Organization(index, account.name, (domain,), account.id),
            Organization(index, f"{account.name} Inc.", (), f" {account.id[:15]} "),
            Organization(index, account.name.upper(), (f"www.{domain}",)),
        )
        nameless = Organization(index, f"{account.name} GmbH", (f"holding-{index}.example",))
        organizations[index] = nameless if index == len(accounts) else styles[index % len(styles)]
    return organizations


def make_people(accounts: list[Account], now: datetime) -> dict[int, Person]:
    left_at = {FORMER_AGENT_ID: now - timedelta(hours=1)}
    people = [Person(n, f"Agent {n}", f"agent{n}@{OWN_DOMAIN}", "agent", left_at=left_at.get(n)) for n in AGENT_IDS]
    people.append(Person(BOT_ID, "Answer Bot", f"bot@{OWN_DOMAIN}", "bot"))
    for index, account in enumerate(accounts, start=1):
        domain = f"holding-{index}.example" if index == len(accounts) else account.domains[0]
        for seat, host in enumerate((domain, domain, f"eu.{domain}")):
            number = _FIRST_CUSTOMER_ID + index * 3 + seat
            # The third of each has no organization, so only a parent domain matches.
            people.append(
                Person(number, f"Customer {number}", f"User{number}@{host}", "customer", index if seat < 2 else None)
            )
    people.append(Person(_FIRST_CUSTOMER_ID, "Customer 100", f"synthetic.customer.100@{FREE_MAIL}", "customer"))
    return {person.id: person for person in people}
