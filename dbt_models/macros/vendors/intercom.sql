{# The role of an Intercom author. The Operator bot can appear as an admin, and only its address tells. #}
{% macro intercom_role(author_type, email) -%}
    case
        when {{ author_type }} in ('user', 'lead', 'contact', 'visitor') then 'customer'
        when {{ author_type }} in ('bot', 'team') or lower({{ email }}) like 'operator%@intercom.io' then 'bot'
        when {{ author_type }} = 'admin' then 'agent'
    end
{%- endmacro %}


{#
    A thread's status. Its ticket's state wins unless the conversation is snoozed, or closed with the ticket unresolved.
#}
{% macro intercom_status(state, ticket_state) -%}
    case
        when {{ state }} = 'snoozed' or ({{ state }} = 'closed' and {{ ticket_state }} <> 'resolved') then {{ state }}
        else coalesce({{ ticket_state }}, {{ state }})
    end
{%- endmacro %}


{# The `parts` of each thread's conversation and ticket, with its `thread_id`, and `is_copy` on what both hold. #}
{% macro intercom_thread_parts(threads, parts) %}
select
    *,
    -- That a ticket's parts have the conversation's ids is unconfirmed, so a copy is also known by its likeness.
    owner_type = 'ticket' and (
        min(owner_type) over (partition by source_name, thread_id, part_id) = 'conversation'
        or min(owner_type) over (partition by source_name, thread_id, created_at, author_id, part_type)
        = 'conversation'
    ) as is_copy
from (
    {%- for owner_type, owner_id in [('conversation', 'conversation_id'), ('ticket', 'ticket_record_id')] %}
    {{ 'union all' if not loop.first }}
    select
        threads.thread_id,
        parts.*
    from {{ parts }} as parts
    inner join {{ threads }} as threads
        on parts.source_name = threads.source_name and parts.owner_id = threads.{{ owner_id }}
    where parts.owner_type = '{{ owner_type }}'
    {%- endfor %}
) as owned
{% endmacro %}


{# Fivetran's lookup tables whose values are copied into other records, for `stored_connector_lookups`. #}
{% macro intercom_fivetran_lookup_tables() %}
    {%- do return(['admin', 'team', 'tag', 'ticket_state', 'ticket_type_history']) %}
{% endmacro %}


{# The `custom_*` columns of Fivetran's conversations as a JSON object, but for a ticket's title and description. #}
{% macro intercom_fivetran_attributes(found) %}
    {%- set members = {} %}
    {%- for name, column in found.columns.items() if name.startswith('custom_') %}
        {%- if name not in ('custom_default_title_', 'custom_default_description_') %}
            {%- set is_json = column.type in ('json', 'jsonb', 'variant', 'super') %}
            {%- do members.update({
                name.removeprefix('custom_'): [json_written(column.sql)] if is_json else connector_value(found, name),
            }) %}
        {%- endif %}
    {%- endfor %}
    {%- do return(json_object_text(members)) %}
{% endmacro %}


{# The users that are bots, by their own record or by the source's settings. #}
{% macro intercom_bots() %}
select source_name, user_id from {{ ref('stg_intercom__users') }}
where role = 'bot'
union distinct
select source_name, user_id from ({{ listed_bots() }}) as listed
{% endmacro %}


{# The present name of each ticket type. A ticket holds the name that its type had when the ticket was last read. #}
{% macro intercom_type_names() %}
select source_name, record_id as type_id, name
from ({{ raw_records('intercom', 'ticket_types', {'name': 'name'}) }}) as records
where name is not null
{% endmacro %}


{# A row for each object in the `links` of `owners`, with its `linked_id` and `linked_category`. #}
{% macro intercom_links(owners) %}
{{ parse_json(
    '(' ~ json_elements(owners, 'links', 'linked_object') ~ ')',
    'linked_object',
    {'linked_id': 'id', 'linked_category': 'category'},
) }}
{% endmacro %}


{# The tracker that lists each conversation. A connector's conversations have no links of their own to tell that. #}
{% macro intercom_tracked() %}
    {%- set trackers %}(
select source_name, record_id, links from {{ ref('base_intercom__tickets') }}
where
    is_tracker
    and not is_deleted
    and source_name in (
        select source_name from {{ source('config', 'sources') }} where connector in ('airbyte', 'fivetran')
    )
    ){% endset %}
select source_name, linked_id as thread_id, min(record_id) as tracker_id
from ({{ intercom_links(trackers) }}) as reports
where linked_id is not null
group by source_name, linked_id
{% endmacro %}
