"""The declared gaps of Zendesk's connectors."""

from tests.connectors.stories import SourceOracle


class ZendeskFivetran(SourceOracle):
    def is_csat_offered(self, story):
        """Only the history tells of an offer, and nothing tells that there has been none."""
        return super().is_csat_offered(story) or None
