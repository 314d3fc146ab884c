{{ config(materialized='view') }}

select ticket_pk, source_name, ticket_id, survivor_pk, merged_at, keeps_loser, is_alias, false as is_migration
from {{ ref('int_merges') }}
union all
select member_pk, source_name, ticket_id, successor_pk, null, false, false, true
from {{ ref('int_migration_stints') }}
where successor_pk is not null
union all
-- Where agents have merged a duplicate, or merged something into it, their choice stands.
select
    duplicates.ticket_pk, duplicates.source_name, duplicates.ticket_id, duplicates.old_ticket_pk, null, true, false,
    false
from {{ ref('int_migration_handovers') }} as duplicates
inner join {{ ref('int_migration_stints') }} as stints on duplicates.ticket_pk = stints.member_pk
where
    duplicates.outcome = 'duplicate'
    and not duplicates.is_merged
    and stints.successor_pk is null
    and not exists (select 1 from {{ ref('int_merges') }} as merged where merged.survivor_pk = duplicates.ticket_pk)
