"""A module for each vendor, of its name. The columns are those of Fivetran's dbt packages and Airbyte's schemas.

- `FEEDS`: its tables, by connector.
- `REFUSED`: why a connector has none.
- `LACKS`: what a connector or `import` cannot provide although the API can, for `config.source_lacks`.
- `FIVETRAN_AS_API`: `base_<vendor>_fivetran__records` puts Fivetran's rows in the API's shape, for the API's models.
"""
