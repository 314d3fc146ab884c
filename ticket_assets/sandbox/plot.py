"""What happened at the demo's help desks, for `why` and the report to find.

Four weeks ago a change to the invoices brought a wave of billing tickets, which wait long for a first answer. At the
same time a new way of working made tickets much quicker to resolve, and customers happier.
"""

from datetime import timedelta

from ticket_assets.sandbox.generate import Pace, Plot, Wave

_TURN = timedelta(weeks=4)


def _pace(age: timedelta, topic: str) -> Pace:
    if age > _TURN:
        return Pace(answering=0.6 if topic == "billing" else 1.5, resolving=8, pleased=0.65)
    return Pace(answering=14 if topic == "billing" else 0.4, resolving=0.3, pleased=0.95)


BILLING_WAVE = Plot(_pace, (Wave("billing", 0.11), Wave("billing", 0.25, _TURN)))
