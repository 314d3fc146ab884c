select ticket_pk, source_name, ticket_id, survivor_pk, merged_at, keeps_loser, is_alias, false as is_migration
from {{ ref('int_merges') }}
