"""Freshdesk's tables."""

REFUSED = {"fivetran": "no public list of its columns was found"}
