{{ config(materialized='table') }}

{% set parts = 'conversation_part_history' %}
{% set tables = {
    'conversations': 'conversation_history', 'tickets': 'ticket_history', 'contacts': 'contact_history',
    'companies': 'company_history',
} %}

{% call listed_changes('intercom_fivetran') %}
with resynced_parts as (
    {{ resynced_records('intercom', 'parts', parts, 'id') }}
    union all
    {{ resynced_records('intercom', 'parts', 'conversation_part_attachment_history', 'conversation_part_id') }}
),

come_or_gone as (
    {% call added_or_removed('intercom_fivetran', 'intercom', tables | list) %}
    {% for stream, table in tables.items() %}
    {{ 'union all' if not loop.first }}
    select source_name, '{{ stream }}' as stream, id
    from ({{ fivetran_rows('intercom', table, {'id': 'id'}) }}) as active_rows
    {% endfor %}
    {% endcall %}
),

touched as (
    {% for stream, table, column in [
        ('conversations', 'conversation_history', 'id'),
        ('conversations', 'conversation_tag_history', 'conversation_id'),
        ('conversations', 'conversation_contact_history', 'conversation_id'),
        ('tickets', 'ticket_history', 'id'),
        ('tickets', 'ticket_part_history', 'ticket_id'),
        ('tickets', 'ticket_part_attachment_history', 'ticket_id'),
        ('tickets', 'ticket_contact_history', 'ticket_id'),
        ('tickets', 'ticket_link_history', 'ticket_id'),
        ('contacts', 'contact_history', 'id'),
        ('contacts', 'contact_company_history', 'contact_id'),
        ('companies', 'company_history', 'id'),
    ] %}
    {{ resynced_records('intercom', stream, table, column) }}
    union all
    {% endfor %}
    {% for table, column, via, ids in [
        (parts, 'conversation_id', 'id', 'select source_name, id from resynced_parts'),
        (parts, 'conversation_id', 'author_id', changed_lookups(['admin'])),
        ('conversation_history', 'id', 'source_author_id', changed_lookups(['admin'])),
        ('conversation_history', 'id', 'assignee_id', changed_lookups(['team'])),
        (
            'conversation_history', 'id', 'company_id',
            "select source_name, id from come_or_gone where stream = 'companies'"
        ),
        ('conversation_tag_history', 'conversation_id', 'tag_id', changed_lookups(['tag'])),
        ('ticket_history', 'id', 'ticket_type_id', changed_lookups(['ticket_type_history'])),
        ('ticket_history', 'id', 'ticket_state_id', changed_lookups(['ticket_state'])),
        ('ticket_part_history', 'ticket_id', 'author_id', changed_lookups(['admin'])),
    ] %}
    {{ referring_records('intercom', 'conversations', table, column, via, ids) }}
    union all
    {% endfor %}
    select * from come_or_gone
),

threads as (
    -- A conversation and its ticket have one id, which is the parent of both's parts, so they are built together.
    select distinct source_name, id from touched
    where stream in ('conversations', 'tickets')
)

select * from touched
union all
select * from resynced_parts
union all
select threads.source_name, kinds.stream, threads.id
from threads
cross join (select {{ as_type("'conversations'", 'text') }} as stream union all select 'tickets') as kinds
union all
-- A conversation's team is read from all of its parts.
{{ referring_records('intercom', 'parts', parts, 'id', 'conversation_id', 'select source_name, id from threads') }}
{% endcall %}
