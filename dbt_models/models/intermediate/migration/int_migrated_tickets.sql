-- A vendor's figure is kept only if what it times happened while the ticket was in that vendor's help desk.
{% set from_first = [
    'created_at', 'channel_raw', 'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'mailbox_id', 'mailbox', 'handled_by', 'handed_over_at', 'bot_outcome', 'bot_csat_score',
] %}
{% set of_resolution = ['vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business'] %}
{% set extremes = {
    'vendor_first_response_at': 'min', 'vendor_first_assigned_at': 'min', 'vendor_first_resolved_at': 'min',
    'vendor_resolved_at': 'max', 'vendor_closed_at': 'max', 'mixed_reply_at': 'min',
} %}
{% set flags = {'has_history': 'min', 'has_messages': 'min', 'is_internal': 'max'} %}

with tickets as (
    select * from {{ ref('stg_all__tickets') }}
),

members as (
    select
        tickets.*,
        stints.heir_pk,
        stints.moves_ago,
        stints.from_at,
        stints.until_at,
        coalesce(
            tickets.vendor_first_response_at,
            {{ add_minutes('tickets.created_at', 'tickets.vendor_first_response_minutes_calendar') }}
        ) as responded_at,
        row_number() over (partition by stints.heir_pk order by stints.moves_ago desc) as from_first,
        row_number() over (
            partition by stints.heir_pk order by case when tickets.csat_raw is null then 2 else 1 end, stints.moves_ago
        ) as by_rating
    from tickets
    {{ join_stint('tickets') }}
    where stints.heir_pk is not null and tickets.created_at is not null
),

answered as (
    select distinct stints.heir_pk
    from {{ ref('stg_all__conversations') }} as events
    {{ join_stint('events') }}
    left join {{ ref('int_users') }} as users
        on events.source_name = users.source_name and events.actor_id = users.user_id
    where
        stints.moves_ago > 0
        and events.event_type = 'comment_public'
        and not coalesce(events.is_opening, false)
        and coalesce(events.actor_role, users.role) = 'agent'
),

figures as (
    select
        members.heir_pk,
        -- The new help desk's first reply is not the first response if the ticket was answered before its migration.
        case
            when {{ in_stint('members.responded_at', 'members') }}
                and (members.from_first = 1 or answered.heir_pk is null) then members.responded_at
        end as vendor_first_response_at,
        {% for name in extremes if name != 'vendor_first_response_at' %}
        case when {{ in_stint('members.' ~ name, 'members') }} then members.{{ name }} end as {{ name }},
        {% endfor %}
        {% for name in flags %}
        case when members.{{ name }} then 1 else 0 end as {{ name }},
        {% endfor %}
        case members.is_escalated_native when true then 1 when false then 0 end as is_escalated_native,
        members.vendor_reopen_count
    from members
    left join answered on members.heir_pk = answered.heir_pk
),

totals as (
    select
        heir_pk,
        {% for name, extreme in extremes.items() %}
        {{ extreme }}({{ name }}) as {{ name }},
        {% endfor %}
        {% for name, extreme in flags.items() %}
        {{ extreme }}({{ name }}) = 1 as {{ name }},
        {% endfor %}
        max(is_escalated_native) = 1 as is_escalated_native,
        case when count(vendor_reopen_count) = count(*) then {{ as_type('sum(vendor_reopen_count)', 'integer') }} end
            as vendor_reopen_count
    from figures
    group by heir_pk
    having count(*) > 1
)

select
    {% for name in contract_columns('tickets') %}
    {% if name in from_first and name.startswith('vendor_') %}
    case
        when totals.heir_pk is null then tickets.{{ name }}
        when earliest.responded_at = totals.vendor_first_response_at then earliest.{{ name }}
    end as {{ name }},
    {% elif name in of_resolution %}
    case
        when totals.heir_pk is null then tickets.{{ name }}
        when earliest.vendor_resolved_at = totals.vendor_resolved_at then earliest.{{ name }}
    end as {{ name }},
    {% elif name in from_first %}
    case when totals.heir_pk is null then tickets.{{ name }} else earliest.{{ name }} end as {{ name }},
    {% elif name in extremes or name in flags or name in ('is_escalated_native', 'vendor_reopen_count') %}
    case when totals.heir_pk is null then tickets.{{ name }} else totals.{{ name }} end as {{ name }},
    {% elif name in ('brand', 'form') %}
    coalesce(tickets.{{ name }}, earliest.{{ name }}) as {{ name }},
    {% elif 'csat_' in name %}
    case when totals.heir_pk is null then tickets.{{ name }} else rated.{{ name }} end as {{ name }},
    {% elif name.startswith('vendor_') %}
    case when totals.heir_pk is null then tickets.{{ name }} end as {{ name }},
    {% else %}
    tickets.{{ name }},
    {% endif %}
    {% endfor %}
    coalesce(earliest.source_name, tickets.source_name) as origin_source_name
from tickets
left join totals on {{ pk('tickets.source_name', 'tickets.ticket_id') }} = totals.heir_pk
left join members as earliest on totals.heir_pk = earliest.heir_pk and earliest.from_first = 1
left join members as rated on totals.heir_pk = rated.heir_pk and rated.by_rating = 1
