{# It has one reader, and as a view it would stop Fivetran from altering its tables on PostgreSQL. #}
{{ config(materialized='ephemeral') }}

{{ union_staging('field_changes') }}
