from tests.vendors.hubspot.builders import ticket, when
from tests.verdicts.cases import CASES

SETTINGS = {"sources": {"verdicts_hubspot": {"vendor": "hubspot"}}}


def load(importer):
    tickets = [
        ticket(
            number,
            hs_first_agent_message_sent_at=when(time),
            hs_time_to_first_response_sla_status="4" if flag else "3",
            hs_time_to_first_response_sla_at=when("10:00"),
        )
        for number, time, flag in CASES
    ]
    importer.records("verdicts_hubspot", "tickets", tickets)
