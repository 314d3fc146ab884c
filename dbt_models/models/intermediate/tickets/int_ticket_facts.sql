{{ config(materialized='ephemeral') }}

with tags as (
    select
        ticket_pk,
        {{ sorted_array('name') }} as names
    from (select distinct ticket_pk, name from {{ ref('int_ticket_tags') }}) as tags
    group by ticket_pk
)

select
    xref.origin_pk as ticket_pk,
    xref.source_name,
    xref.external_id as ticket_id,
    xref.disposition,
    xref.ticket_pk as survivor_pk,
    xref.excluded_pk,
    xref.exclusion_number,
    states.ticket_pk is not null as is_loaded,
    stints.heir_pk,
    stints.moves_ago,
    {% for name in contract_columns('tickets') if name not in (
        'source_name', 'ticket_id', 'handled_by', 'handed_over_at'
    ) %}
    states.{{ name }},
    {% endfor %}
    states.handled_by as vendor_handled_by,
    states.handed_over_at as vendor_handed_over_at,
    states.source_system,
    states.origin_source_name,
    states.has_impossible_duration,
    states.status_conformed,
    states.priority_conformed,
    states.channel,
    states.ticket_type,
    coalesce(tags.names, {{ empty_array() }}) as tags_raw,
    milestones.is_resolved,
    milestones.messages_tell,
    milestones.uses_vendor_response,
    milestones.has_whole_history,
    milestones.has_known_waits,
    milestones.response_clock_started_at,
    milestones.first_response_at,
    milestones.first_assigned_at,
    milestones.resolved_at,
    milestones.first_resolved_at,
    milestones.closed_at,
    milestones.has_impossible_time,
    milestones.agent_reply_count,
    milestones.assignee_change_count,
    milestones.reopen_count,
    milestones.handled_by,
    milestones.handed_over_at,
    teams.team_change_count,
    waits.asked_at as first_asked_at,
    waits.agent_user_pk as first_agent_user_pk,
    waits.team_pk as first_wait_team_pk,
    {% for gap in ['unread_children', 'misdated_reply', 'misdated_status', 'history_hole', 'time_in_other'] %}
    coalesce(gaps.has_{{ gap }}, false) as has_{{ gap }},
    {% endfor %}
    figures.ticket_pk is not null as has_vendor_figures,
    figures.vendor_response_minutes,
    figures.vendor_resolution_minutes,
    figures.vendor_counted_kind,
    figures.was_snoozed,
    figures.vendor_has_other_move
from {{ ref('int_ticket_xref') }} as xref
left join {{ ref('int_ticket_states') }} as states on xref.origin_pk = states.ticket_pk
left join {{ ref('int_ticket_milestones') }} as milestones on xref.origin_pk = milestones.ticket_pk
left join {{ ref('int_ticket_gaps') }} as gaps on xref.origin_pk = gaps.ticket_pk
left join {{ ref('int_team_changes') }} as teams on xref.origin_pk = teams.ticket_pk
left join {{ ref('int_waits') }} as waits on xref.origin_pk = waits.ticket_pk and waits.reply_number = 1
left join {{ ref('int_vendor_figures') }} as figures on xref.origin_pk = figures.ticket_pk
left join {{ ref('int_migration_stints') }} as stints on xref.origin_pk = stints.member_pk
left join tags on xref.origin_pk = tags.ticket_pk
