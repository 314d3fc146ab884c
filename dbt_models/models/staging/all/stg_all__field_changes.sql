{#
    Each vendor gives only the batch's. That can be millions of rows, which DuckDB takes for a few, and so tries to hold
    in memory if they are joined to anything of size before they are a table.
#}
{{ config(materialized='table') }}

{{ union_staging('field_changes') }}
