import pytest

from ticket_assets.build.check_catalog import headline, held_message
from ticket_assets.build.verdict import CheckResult

STALE = "a source was not read for over 26 hours: 2"
DELETED = "desk: 61 of 600 published tickets would be deleted, and at most 60 may be"


@pytest.mark.parametrize(
    ("name", "value", "threshold", "detail", "said"),
    [
        (
            *("vendor_reconciliation", 0.9899, 0.99, "9899 of 10000 tickets agree"),
            "98.9% of tickets agree; at least 99% is needed (9899 of 10000)",
        ),
        (
            *("bridge_resolution", 0.57, 0.575, "57 of 100 tickets have an account"),
            "57.0% of tickets have an account; more than 57.5% is needed (57 of 100)",
        ),
        (
            *("bridge_resolution", 0.9375, 0.9, "75 of 80 tickets have an account; 20 more ignored as not customers"),
            "93.7% of tickets have an account; more than 90% is needed (75 of 80; 20 more ignored as not customers)",
        ),
        ("bridge_resolution", 0, 0, "0 of 3 tickets have an account", "0.0% of tickets have an account (0 of 3)"),
        ("known_good_week", 1, 0, "2 of 3 figures agree", "2 of 3 figures agree; all must"),
        ("shrinkage", 0, 0, None, "No problem was found"),
        ("shrinkage", 61, 60, DELETED, DELETED),
        ("watermark", 2, 0, STALE, f"2 problems were found, and none is allowed: {STALE}"),
    ],
)
def test_a_headline_gives_the_figure_and_the_threshold(name, value, threshold, detail, said):
    assert headline(CheckResult(name, None, "failed", "error", value, threshold, detail, None, True)) == said


def test_a_hold_names_the_source_and_gives_the_next_step_before_the_samples():
    totals = CheckResult("vendor_reconciliation", "desk", "failed", "error", 3, 4, "3 of 4 arrived", "desk_4", True)
    said = held_message([totals])
    assert "vendor_reconciliation failed for desk: 3 of 4 arrived. Run " in said
    assert said.endswith("run --sweep. For example: desk_4.")
