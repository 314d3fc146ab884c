{# HubSpot defines hundreds of hs_ properties. These are the starts of the names that staging reads. #}
{% set read = (
    'hs_pipeline', 'hs_ticket_', 'hs_inbox_id', 'hs_conversations_originating_thread_id', 'hs_tag_ids',
    'hs_merged_object_ids', 'hs_last_', 'hs_first_agent_', 'hs_time_to_', 'hs_sla_', 'hs_customer_agent_',
    'hs_outbound_ticket', 'hs_primary_company_id',
) %}

with tickets as (
    {% call(found, connection) fivetran_rows('hubspot', 'ticket', {
        'id': 'id',
        'updated_at': 'property_hs_lastmodifieddate::timestamp',
        'is_archived': 'is_deleted::boolean',
    }, listed=('id', 'tickets')) %}
    {% set keys = connection.spellings | list %}
    {% for name in found.columns if name.startswith('property_') %}
        {% set key = name['property_' | length:] %}
        {% if key.startswith(read) or not key.startswith('hs_') %}{% do keys.append(key) %}{% endif %}
    {% endfor %}
    {{ columns_json(found, keys, 'property_') }} as properties
    {% endcall %}
),

revisions as (
    {{ fivetran_rows('hubspot', 'ticket_property_history', {
        'ticket_id': 'ticket_id',
        'property_name': 'name',
        'new_value': 'value',
        'occurred_at': 'timestamp_instant::timestamp',
        'source_type': 'source',
        'source_id': 'source_id',
    }, superseded=true, listed=('ticket_id', 'tickets')) }}
),

properties as (
    select
        source_name,
        ticket_id,
        property_name,
        {{ array_json(json_object_text({
            'value': 'new_value',
            'timestamp': 'occurred_at',
            'sourceType': 'source_type',
            'updatedByUserId': "case when source_id like 'userId:%' then substring(source_id, 8) end",
        }), 'occurred_at desc, new_value') }} as revision_list
    from revisions
    where property_name in (
        'hs_pipeline_stage', 'hs_ticket_priority', 'hubspot_owner_id', 'hubspot_team_id', 'hs_tag_ids',
        'hs_merged_object_ids', 'hs_sla_pause_status', 'hs_customer_agent_ticket_status'
    )
    or (left(property_name, 3) <> 'hs_' and property_name not in ('subject', 'content'))
    group by source_name, ticket_id, property_name
),

histories as (
    select
        source_name,
        ticket_id,
        '{' || {{ string_list(json_written('property_name') ~ " || ':' || revision_list", 'property_name', ',') }}
        || '}' as history
    from properties
    group by source_name, ticket_id
)

select
    tickets.*,
    histories.history
from tickets
left join histories on tickets.source_name = histories.source_name and tickets.id = histories.ticket_id
