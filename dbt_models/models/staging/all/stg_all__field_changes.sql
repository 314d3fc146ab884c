{# Read as part of one query with its reader, a batch's millions of changes are too much for DuckDB's memory. #}
{{ config(materialized='table') }}

select * from ({{ union_staging('field_changes') }}) as changes
where {{ in_batch('ticket_id') }}
