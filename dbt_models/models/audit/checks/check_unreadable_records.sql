-- Checks for records that could not be read, impossible times and holes in tickets' histories.
with tickets as (
    select
        tickets.ticket_pk,
        tickets.source_name,
        tickets.created_at,
        tickets.has_unread_children,
        tickets.has_history_hole,
        tickets.has_time_in_other,
        tickets.has_impossible_duration or tickets.has_impossible_time or tickets.has_misdated_reply
        or tickets.has_misdated_status or clocks.ticket_pk is not null as has_impossible_time
    from {{ draft('stored_ticket_states') }} as tickets
    left join (
        select distinct ticket_pk from {{ draft('stored_clock_terms') }} as terms where has_impossible_time
    ) as clocks on tickets.ticket_pk = clocks.ticket_pk
    where tickets.disposition = 'live'
),

used_schedules as (
    select distinct schedule_pk from {{ draft('stored_ticket_schedules') }} as schedules
),

problems as (
    select
        rejects.source || ' ' || rejects.stream || ' ' || rejects.reason as problem,
        rejects.id as sample_key
    from {{ source('raw_state', 'rejects') }} as rejects
    inner join {{ source('config', 'sources') }} as sources on rejects.source = sources.source_name
    union all
    select source_name || ' table ' || table_name || ' is skipped', source_name || ' ' || table_name
    from {{ source('config', 'connector_skips') }}
    union all
    select 'the tables of a connector give no ticket, as when no service project is synced', source_name
    from {{ source('config', 'sources') }}
    where
        kind = 'help_desk'
        and connector in ('airbyte', 'fivetran')
        and source_name not in (select source_name from {{ draft('stored_ticket_states') }} as states)
    union all
    select 'a ticket has no readable creation time, and so no durations', ticket_pk
    from tickets
    where created_at is null
    union all
    {% for flag, problem in [
        ('has_impossible_time', 'a ticket has an impossible time or an unreadable one, and what rests on it is null'),
        ('has_unread_children', 'the messages or history of a ticket could not be read, and its measures are null'),
        ('has_history_hole', 'a ticket has a hole in its status history, and so no waits'),
        ('has_time_in_other', 'a ticket spent time in a status that maps to other, and so has no waits'),
    ] %}
    select '{{ problem }}', ticket_pk from tickets
    where {{ flag }}
    union all
    {% endfor %}
    select 'an event has no readable time, and counts for no measure', event_pk
    from {{ draft('stored_events') }} as events
    where occurred_at_utc is null and event_type not in ('merge', 'sla_clock_paused')
    union all
    select 'a decision names an unknown account, and is not applied', decisions.account_key
    from {{ source('config', 'account_decisions') }} as decisions
    where decisions.decision <> 'ignore' and not exists (
        select 1 from {{ ref('int_customer_clues') }} as clues
        where clues.kind = 'id' and clues.clue = {{ id_key('decisions.account_key') }}
    )
    union all
    select distinct 'a decision names an unknown source, and is not applied', source_name
    from {{ source('config', 'account_decisions') }}
    where source_name not in (select source_name from {{ source('config', 'sources') }})
    union all
    select distinct 'a schedule has an unknown time zone, and so no business time', schedule_pk
    from {{ ref('int_schedule_windows') }}
    where time_zone not in (select time_zone from {{ source('config', 'time_zones') }})
    union all
    select 'a schedule could not be read, and so has no business time', schedule_pk
    from used_schedules
    where schedule_pk not in (select schedule_pk from {{ ref('int_schedule_windows') }} where time_zone is not null)
    union all
    select 'a source shows no business hours, and counts 24x7 until schedule is set', source_name
    from {{ source('config', 'sources') }}
    where
        schedule_pk is null
        and {{ pk('source_name', "'unread'") }} in (select schedule_pk from {{ ref('int_schedule_windows') }})
        and source_name in (select source_name from tickets)
    union all
    select 'it is unknown whether a schedule observes a holiday, so business time across it is null', schedule_pk
    from used_schedules
    where schedule_pk in (select schedule_pk from {{ ref('int_schedule_holidays') }} where is_unknown)
    union all
    select distinct 'the holidays of a schedule cannot be read, and count as open until schedule is set', schedule_pk
    from {{ ref('int_schedule_windows') }}
    where
        time_zone is not null
        and schedule_pk in (select schedule_pk from used_schedules)
        and source_name in (
            select source_name from {{ source('config', 'source_lacks') }}
            where capability = 'holidays'
        )
    union all
    select problem, sample_key from {{ ref('int_migration_problems') }}
    where not may_count_twice
)

{{ check_no_problems('problems') }}
