with revisions as (
    select
        history.source_name,
        history.record_id as ticket_id,
        fields.field_id,
        history.occurred_at as changed_at,
        history.revision_number as sequence,
        coalesce(owners.owner_id, 'A-' || history.user_id) as actor_id,
        history.follows_gap,
        -- History may give a date or a time in milliseconds.
        {% for side in ['from', 'to'] %}
        {% set instant = instant_text(try_parse('history.' ~ side ~ '_value', 'epoch_millis')) %}
        coalesce(
            case fields.field_type when 'date' then left({{ instant }}, 10) when 'timestamp' then {{ instant }} end,
            history.{{ side }}_value
        ) as {{ side }}_text,
        {% endfor %}
        {{ hubspot_is_opening('history', 'tickets') }} as is_opening
    from {{ ref('base_hubspot__history') }} as history
    inner join {{ ref('stg_hubspot__fields') }} as fields
        on history.source_name = fields.source_name and history.property_name = fields.field_id
    inner join {{ ref('base_hubspot__tickets') }} as tickets
        on history.source_name = tickets.source_name and history.record_id = tickets.record_id
    left join {{ ref('base_hubspot__owners') }} as owners
        on history.source_name = owners.source_name and 'A-' || history.user_id = owners.actor_id
    where {{ in_batch('history.record_id', 'history.source_name') }}
),

final as (
    select *, case when not follows_gap then from_text end as from_value, to_text as to_value from revisions
)

{{ conform('field_changes', 'final') }}
