{{ config(schema='audit') }}

with claims as (
    select * from {{ ref('int_migration_claims') }}
),

handovers as (
    select * from {{ ref('int_migration_handovers') }}
),

copies as (
    select
        handovers.ticket_pk,
        count(*) as message_count,
        count(case when events.event_type = 'comment_public' then 1 end) as public_count
    from handovers
    inner join {{ ref('stg_all__conversations') }} as events
        on handovers.source_name = events.source_name and handovers.ticket_id = events.ticket_id
    where
        events.event_type in ('comment_public', 'comment_private')
        and handovers.handed_over_at is not null
        and not handovers.keeps_copies
        and (events.is_opening or events.occurred_at <= handovers.handed_over_at)
    group by handovers.ticket_pk
)

select
    claims.replaced_name,
    claims.ticket_pk,
    claims.old_id,
    claims.old_ticket_pk,
    claims.outcome,
    handovers.handed_over_at,
    case when handovers.ticket_pk is not null then coalesce(copies.message_count, 0) end as copies_left_out,
    case
        when claims.outcome = 'not_loaded' then 'a ticket names an old id that was never loaded'
        -- An importer may write an opening message of its own.
        when claims.outcome = 'continues' and copies.public_count > handovers.old_public_count + 1
            then 'more messages were taken for copies than the old ticket has'
    end as problem
from claims
left join handovers on claims.ticket_pk = handovers.ticket_pk
left join copies on claims.ticket_pk = copies.ticket_pk
union all
select
    tickets.source_name, null, null, tickets.ticket_pk, 'left_behind', null, null,
    'an unresolved ticket of a replaced source was not imported'
from {{ ref('int_ticket_states') }} as tickets
inner join {{ ref('int_ticket_xref') }} as xref on tickets.ticket_pk = xref.origin_pk and xref.disposition = 'live'
where
    {{ is_unresolved('tickets.status_conformed') }}
    and tickets.source_name in (select replaced_name from {{ source('config', 'migrations') }})
union all
select
    replaced_name, null, null, null, 'no_ids', null, null,
    'no ticket of ' || source_name || ' has a value in its id_field, so imported tickets count twice'
from {{ source('config', 'migrations') }} as declared
where not exists (
    select 1 from claims
    where claims.source_name = declared.source_name and claims.replaced_name = declared.replaced_name
)
