"""The declared gaps of HubSpot's connectors."""

from dataclasses import replace

from tests.connectors.stories import SourceOracle
from ticket_assets.sandbox.hubspot.conversations import has_thread


class HubSpotAirbyte(SourceOracle):
    """There are no threads, and so no spam flag and no reply count for a ticket that has one."""

    def is_deleted(self, story):
        return super().is_deleted(replace(story, steps=tuple(step for step in story.steps if step.kind != "spam")))

    def handled_by(self, story):
        """A hand-over shows on the ticket, and the customer agent's answers do not."""
        return "bot_then_human" if story.has_ai_agent and self.steps(story, "hand_over") else "human"

    def known_waits(self, story, waits):
        """Of a thread's waits there is only HubSpot's own first response, whose agent only a logged e-mail names."""
        if not has_thread(self.api.tickets[story.id]):
            return waits
        return [(*wait[:4], wait[4] if story.channel == "email" else None, None) for wait in waits[:1] if wait[1]]

    def ticket(self, story):
        expected = super().ticket(story) | {"first_assignment_at_utc": None}
        if has_thread(self.api.tickets[story.id]):
            expected |= {"agent_reply_count": None, "is_one_touch": expected["resolved_at_utc"] is not None and None}
        return expected
