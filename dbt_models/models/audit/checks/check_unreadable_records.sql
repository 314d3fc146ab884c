with problems as (
    select
        rejects.source || ' ' || rejects.stream || ' ' || rejects.reason as problem,
        rejects.id as sample_key
    from {{ source('raw_state', 'rejects') }} as rejects
    inner join {{ source('config', 'sources') }} as sources on rejects.source = sources.source_name
    union all
    select 'a ticket has no readable creation time, and so no durations', ticket_pk
    from {{ ref('int_tickets') }}
    where created_at_utc is null
    union all
    select 'an event has no readable time, and counts for no measure', event_pk
    from {{ ref('int_events') }}
    where occurred_at is null
    union all
    select 'a decision names an unknown account, and is not applied', decisions.account_key
    from {{ source('config', 'account_decisions') }} as decisions
    where not exists (
        select 1 from {{ ref('int_customer_clues') }} as clues
        where clues.kind = 'id' and clues.clue = {{ id_lookup('decisions.account_key') }}
    )
    union all
    select distinct 'a decision names an unknown source, and is not applied', source_name
    from {{ source('config', 'account_decisions') }}
    where source_name not in (select source_name from {{ source('config', 'sources') }})
    union all
    select distinct 'a schedule has an unknown time zone, and so no business time', schedule_pk
    from {{ ref('int_schedule_windows') }}
    where coalesce(time_zone, '') not in (select time_zone from {{ source('config', 'time_zones') }})
    {% if has_migrations() %}
    union all
    select problem, coalesce(ticket_pk, old_ticket_pk, replaced_name)
    from {{ ref('migrations') }}
    where problem is not null
    {% endif %}
)

{{ check_no_problems('problems') }}
