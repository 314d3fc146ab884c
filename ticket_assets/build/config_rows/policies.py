"""Each source's SLA policies, exclusions and escalation rules."""

from collections.abc import Iterator

from ticket_assets.build.config_rows import Rows
from ticket_assets.config.policies import Conditions, SlaPolicy
from ticket_assets.config.settings import Settings
from ticket_assets.extract.salesforce_ids import long_id
from ticket_assets.extract.vendor import Vendor
from ticket_assets.privacy.erasures import read_erasures
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.tables import Row, Table


def _numbered(settings: Settings) -> Iterator[tuple[str, int, SlaPolicy]]:
    for name, source in settings.sources.items():
        contracts_first = sorted(source.sla_policies, key=lambda policy: not policy.is_contract)
        yield from ((name, number, policy) for number, policy in enumerate(contracts_first, start=1))


def _values(conditions: Conditions, vendor: Vendor) -> Iterator[tuple[str, str]]:
    for setting, values in conditions.given():
        for value in map(str.strip, values):
            if setting == "accounts":
                # Values match in any letter case, which only the long form of a Salesforce id survives.
                yield setting, long_id(value)
            elif setting == "forms":
                yield setting, vendor.form_id(value)
            else:
                yield setting, value.lstrip("*@.") if setting == "requester_domains" else value


def _policies(settings: Settings) -> Iterator[Row]:
    for source, number, policy in _numbered(settings):
        overrides = policy.is_contract if policy.overrides_vendor is None else policy.overrides_vendor
        targets = policy.first_response_minutes, policy.next_response_minutes, policy.resolution_minutes
        yield source, number, policy.name, len(dict(policy.when.given())), policy.business_hours, *targets, overrides


def _policy_values(settings: Settings) -> Iterator[Row]:
    for source, number, policy in _numbered(settings):
        yield from ((source, number, *pair) for pair in _values(policy.when, settings.source(source).vendor))
        yield from ((source, number, "pause_statuses", status) for status in policy.pause_statuses)


def _exclusions(settings: Settings) -> Iterator[Row]:
    for name, source in settings.sources.items():
        for number, rule in enumerate(source.exclude, start=1):
            values = _values(rule, settings.source(name).vendor)
            yield from ((name, number, len(dict(rule.given())), *pair) for pair in values)


def _escalation_rules(settings: Settings) -> Iterator[Row]:
    for name, source in settings.sources.items():
        for rule, given in source.escalation_rules():
            if isinstance(given, list):
                yield from ((name, rule, value.strip()) for value in given)
            elif given:
                yield name, rule, None


def without_erased_requesters(warehouse: Warehouse, rows: dict[Table, list[Row]]) -> dict[Table, list[Row]]:
    """The tables of conditions that hold an address, with each erased one as the pseudonym that its tickets have."""
    tables = [t for t in TABLES if "setting" in t.columns and any("@" in str(row[-1]) for row in rows[t])]
    if not tables or not (erasures := read_erasures(warehouse)):
        return {}
    return {t: [(*cells, erasures.without_addresses(value)) for *cells, value in rows[t]] for t in tables}


TABLES: dict[Table, Rows] = {
    Table(
        "config",
        "sla_policies",
        "Configured SLA policies, numbered in the order in which they are tried.",
        {
            "source_name": "text",
            "policy_number": "bigint",
            "name": "text",
            "condition_count": "bigint",
            "is_business_hours": "bool",
            "first_response_minutes": "bigint",
            "next_response_minutes": "bigint",
            "resolution_minutes": "bigint",
            "overrides_vendor": "bool",
        },
    ): _policies,
    Table(
        "config",
        "sla_policy_values",
        "The conditions and pausing statuses of each policy, a row per value.",
        {"source_name": "text", "policy_number": "bigint", "setting": "text", "value": "text"},
    ): _policy_values,
    Table(
        "config",
        "exclusions",
        "The conditions of each rule under `exclude`, a row per value.",
        {
            "source_name": "text",
            "rule_number": "bigint",
            "condition_count": "bigint",
            "setting": "text",
            "value": "text",
        },
    ): _exclusions,
    Table(
        "config",
        "escalation_rules",
        "The escalation rules that are on, with a row for each value that a rule lists.",
        {"source_name": "text", "rule_name": "text", "value": "text"},
    ): _escalation_rules,
}
