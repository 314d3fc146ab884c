-- One row for each ticket of the two periods, with its groups and what had become of it.
with windows as (
    {windows}
),

tickets as (
    select published.*
    from {fct_ticket} as published
    where
        published.status_conformed <> 'spam'
        and published.handled_by <> 'bot'
        and published.created_at_utc >= cast(%s as timestamp)
        and published.created_at_utc < cast(%s as timestamp)
        and {chosen}
),

{outcomes},

unanswered as (
    select ticket_pk, asked_at_utc, team_pk
    from {fct_ticket_reply}
    where reply_number = 1 and replied_at_utc is null
),

priority_changes as (
    select
        ticket_pk,
        from_conformed,
        row_number() over (partition by ticket_pk order by occurred_at_utc, event_pk) as place
    from {fct_conversation_event}
    where event_type = 'priority_change' and occurred_at_utc >= cast(%s as timestamp)
),

choices as (
    select ticket_pk{choices}
    from {fct_ticket_custom_field}
    where {has_choices}
    group by ticket_pk
)

select
    outcomes.ticket_pk,
    outcomes.is_before,
    outcomes.source_name,
    coalesce(teams.name, outcomes.team_pk) as team,
    coalesce(first_teams.name, outcomes.first_response_team_pk, unanswered.team_pk, outcomes.team_pk) as first_team,
    outcomes.channel,
    outcomes.priority_conformed as priority,
    coalesce(priority_changes.from_conformed, outcomes.priority_conformed) as first_priority,
    outcomes.brand,
    outcomes.theme,
    outcomes.account_pk,
    accounts.name as account_name,
    {created} as created,
    case when not outcomes.was_answered then {answered} end as answered_later,
    case when not outcomes.was_resolved then {asked} end as asked,
    outcomes.was_answered,
    outcomes.first_response_minutes_calendar as response_minutes,
    outcomes.resolution_calendar as resolution_minutes,
    not outcomes.was_resolved
    and (outcomes.resolved_at_utc is not null or outcomes.status_conformed not in ('resolved', 'closed')) as was_open,
    outcomes.was_breached,
    outcomes.was_escalated,
    outcomes.is_breach_in_doubt,
    outcomes.is_escalation_in_doubt,
    outcomes.rating{choice_columns}
from outcomes
left join unanswered on outcomes.ticket_pk = unanswered.ticket_pk
left join priority_changes on outcomes.ticket_pk = priority_changes.ticket_pk and priority_changes.place = 1
left join choices on outcomes.ticket_pk = choices.ticket_pk
left join {dim_team} as teams on outcomes.team_pk = teams.team_pk
left join {dim_team} as first_teams
    on coalesce(outcomes.first_response_team_pk, unanswered.team_pk, outcomes.team_pk) = first_teams.team_pk
left join {dim_account} as accounts on outcomes.account_pk = accounts.account_key
