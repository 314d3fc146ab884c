"""A module for each vendor, of its name. `FEEDS` has its tables by connector, and `REFUSED` why another has none.

The columns are those of Fivetran's own dbt packages and of Airbyte's stream schemas.
"""
