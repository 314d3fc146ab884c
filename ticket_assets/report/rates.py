"""Which sources can give a rate, for the report, `why` and restatements."""


def gives_rate(flag: str, among: str, total: str = "{}") -> str:
    """SQL over a source's tickets. One that shows which were flagged, and can rule it out for none, gives no rate.

    `total` adds a count up to the source's, where the tickets are grouped more finely.
    """
    ruled_out, unknown = (
        total.format(f"count(case when {among} and {test} then 1 end)")
        for test in (f"not ({flag})", f"({flag}) is null")
    )
    return f"({ruled_out} > 0 or {unknown} = 0)"


SOURCE_RATES = {
    "rates_sla": gives_rate("is_sla_breached", "is_work"),
    "rates_escalation": gives_rate("is_escalated", "is_work"),
}
"""The parts of `queries/sources.sql`."""
