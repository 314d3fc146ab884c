{% set longest_chain = 99 %}
{% set moves = ref('int_migration_moves') %}

with recursive walk {{ recursive_columns(['origin_pk', 'reached_pk', 'steps']) }} as (
    select ticket_pk as origin_pk, survivor_pk as reached_pk, 1 as steps
    from {{ moves }}
    union all
    select walk.origin_pk, merged.survivor_pk, walk.steps + 1
    from walk
    inner join {{ moves }} as merged on walk.reached_pk = merged.ticket_pk
    where walk.reached_pk <> walk.origin_pk and walk.steps < {{ longest_chain }}
),

tickets as (
    select * from {{ ref('int_ticket_states') }}
),

merged as (
    select * from {{ moves }}
),

reached as (
    -- The survivor is the last loaded ticket along the chain. In a cycle, it is the member whose own merge is oldest,
    -- since the later merges were made into it.
    select
        chain.origin_pk,
        chain.reached_pk,
        tickets.is_deleted or tickets.is_internal as is_gone,
        coalesce(merged.keeps_loser, false) or cycles.origin_pk is not null as outlives_merge,
        row_number() over (
            partition by chain.origin_pk
            order by
                case when cycles.origin_pk is not null then 1 else 2 end,
                case when cycles.origin_pk is not null then merged.merged_at end nulls last,
                case when cycles.origin_pk is not null then chain.reached_pk end,
                chain.steps desc
        ) as place
    from (
        select origin_pk, reached_pk, steps from walk
        union all
        select ticket_pk, ticket_pk, 0 from merged
    ) as chain
    inner join tickets on chain.reached_pk = tickets.ticket_pk
    left join merged on chain.reached_pk = merged.ticket_pk
    left join walk as cycles on chain.reached_pk = cycles.origin_pk and cycles.origin_pk = cycles.reached_pk
),

standing as (
    -- If that ticket is gone, the last one that the vendor still holds takes its place.
    select
        origin_pk,
        reached_pk,
        row_number() over (
            partition by origin_pk
            order by case when not is_gone and (place = 1 or outlives_merge) then 1 else 2 end, place
        ) as choice
    from reached
),

survivors as (
    select
        origin_pk,
        reached_pk as survivor_pk
    from standing
    where choice = 1 and origin_pk <> reached_pk
),

ids as (
    select ticket_pk, source_name, ticket_id from tickets
    union distinct
    select ticket_pk, source_name, ticket_id from merged
    where ticket_pk in (select origin_pk from survivors)
),

judged as (
    select
        ids.ticket_pk as origin_pk,
        ids.source_name,
        ids.ticket_id as external_id,
        kept.ticket_pk as kept_pk,
        case
            when kept.is_deleted then 'deleted'
            when kept.is_internal then 'internal'
            when coalesce(own_rule.rule_number, kept_rule.rule_number) is not null then 'excluded'
            when survivors.origin_pk is null then 'live'
            when merged.is_migration then 'migrated'
            else 'merged'
        end as disposition,
        coalesce(own_rule.ticket_pk, kept_rule.ticket_pk) as excluded_pk,
        coalesce(own_rule.rule_number, kept_rule.rule_number) as exclusion_number
    from ids
    left join survivors on ids.ticket_pk = survivors.origin_pk
    inner join tickets as kept on coalesce(survivors.survivor_pk, ids.ticket_pk) = kept.ticket_pk
    left join merged on ids.ticket_pk = merged.ticket_pk
    left join {{ ref('int_exclusions') }} as kept_rule on kept.ticket_pk = kept_rule.ticket_pk
    -- An imported ticket and its original are one, as are two ids of a ticket, so only the later is judged.
    left join {{ ref('int_exclusions') }} as own_rule
        on merged.ticket_pk = own_rule.ticket_pk and not merged.is_migration and not merged.is_alias
)

select
    origin_pk,
    source_name,
    external_id,
    disposition,
    case when disposition in ('live', 'migrated', 'merged') then kept_pk end as ticket_pk,
    excluded_pk,
    exclusion_number
from judged
