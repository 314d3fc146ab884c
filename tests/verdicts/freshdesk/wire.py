from tests.vendors.freshdesk.wire import replied, ticket
from tests.verdicts.cases import CASES

SETTINGS = {"sources": {"verdicts_freshdesk": {"vendor": "freshdesk"}}}


def load(importer):
    tickets = [ticket(number, stats=replied(time), fr_escalated=flag) for number, time, flag in CASES]
    importer.records("verdicts_freshdesk", "tickets", tickets)
