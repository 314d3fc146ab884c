"""The declared gaps of Intercom's connectors."""

from tests.connectors.stories import SourceOracle


class IntercomConnector(SourceOracle):
    def name_of(self, person_id):
        """Fivetran's parts do not name their authors, and `admin` lacks those who left before it was synced."""
        is_unnamed = self.source.endswith("fivetran") and self.world.has_left(self.world.people[person_id])
        return f"{self.source}_{person_id}" if is_unnamed else super().name_of(person_id)

    def ticket(self, story):
        expected = super().ticket(story)
        return expected | {
            "priority_conformed": "high" if expected["priority_conformed"] in ("high", "urgent") else "low"
        }
