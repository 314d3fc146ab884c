{{ config(materialized='view') }}

-- Events keep their own source and ticket, whose maps and users they need. `heir_pk` is the ticket that they count for.
{% set columns = contract_columns('conversations') %}
{% set resolved_at = 'coalesce(tickets.vendor_resolved_at, tickets.vendor_closed_at)' %}
{% set resolution = {
    'source_name': 'tickets.source_name', 'ticket_id': 'tickets.ticket_id', 'event_id': "'resolved'",
    'event_type': "'status_change'", 'occurred_at': resolved_at, 'to_value': 'tickets.status_raw',
    'to_alias': 'tickets.status_alias', 'to_category': 'tickets.status_category', 'is_inferred': 'true',
    '_loaded_at': 'tickets._loaded_at',
} %}

select
    events.*,
    stints.heir_pk
from {{ ref('stg_all__conversations') }} as events
{{ join_stint('events') }}
where
    case
        when stints.heir_pk is null or events.event_type = 'schedule_change' then true
        when events.event_type in ('comment_public', 'comment_private') and stints.keeps_copies then true
        when events.is_opening and stints.from_at is not null then false
        -- What was written in the old desk after the handover was still written; a bulk close there resolves nothing.
        when events.event_type in ('comment_public', 'comment_private')
            then coalesce(events.occurred_at > stints.from_at, true)
        else {{ in_stint('events.occurred_at') }}
    end
union all
-- Where the old desk kept no history, its ticket's last status would otherwise go with it.
select
    {% for name, kind in columns.items() %}
    {{ as_type(resolution.get(name, 'null'), kind) }},
    {% endfor %}
    stints.heir_pk
from {{ ref('stg_all__tickets') }} as tickets
{{ join_stint('tickets') }}
{{ join_mapped(
    'statuses', 'tickets.source_name', "'status'", 'tickets.status_raw',
    'tickets.map_scope', 'tickets.status_alias', 'tickets.status_category'
) }}
where
    {{ resolved_at }} <= stints.until_at
    and {{ in_stint(resolved_at) }}
    and {{ is_resolved('statuses.conformed') }}
    and not coalesce(tickets.has_history, false)
    and not exists (
        select 1 from {{ ref('stg_all__conversations') }} as changes
        where
            changes.source_name = tickets.source_name
            and changes.ticket_id = tickets.ticket_id
            and changes.event_type = 'status_change'
    )
