{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{% set dated = {'id': 'id', 'updated_at': 'updated_at::timestamp'} %}
{% set tracked = ['status', 'priority', 'responder_id', 'group_id'] %}
{% set stats = [
    'first_responded_at', 'resolved_at', 'closed_at', 'reopened_at', 'pending_since', 'status_updated_at',
] %}

with tickets as (
    {% call(found, connection) fivetran_rows(
        'freshdesk', 'ticket', dict(dated, is_trashed='deleted::boolean'), listed=('id', 'tickets')
    ) %}
    {{ json_object_text(dict(
        column_members(found, tracked + [
            'subject', 'description', 'description_text', 'source', 'type', 'requester_id', 'company_id', 'spam',
            'is_escalated', 'fr_escalated', 'created_at', 'fr_due_by', 'due_by', 'product_id', 'email_config_id',
        ]),
        stats=column_members(found, stats, 'stats_'),
        custom_fields=custom_members(found),
    )) }} as payload
    {% endcall %}
),

ticket_history as (
    {% call(found, connection) fivetran_rows(
        'freshdesk', 'ticket_history', dated, superseded=true, listed=('id', 'tickets')
    ) %}
    {{ json_object_text(column_members(found, tracked)) }} as tracked,
    {{ json_object_text({'stats': column_members(found, ['status_updated_at', 'resolved_at'], 'stats_')}) }} as noted
    {% endcall %}
),

histories as (
    {{ tracked_versions('select * from ticket_history') }}
),

{% for name, table, owner_id, column, stream in [
    ('tag_lists', 'ticket_tag', 'ticket_id', 'tag', 'tickets'),
    ('domain_lists', 'company_domain', 'company_id', 'domain', 'companies'),
] %}
{{ name }} as (
    select source_name, owner_id, {{ array_json(json_written('item'), 'item') }} as items
    from ({{ fivetran_rows(
        'freshdesk', table, {'owner_id': owner_id, 'item': column}, listed=(owner_id, stream)
    ) }}) as entries
    where not is_deleted and item is not null
    group by source_name, owner_id
),
{% endfor %}

conversation_rows as (
    {% call(found, connection) fivetran_rows(
        'freshdesk', 'conversation', dict(dated, ticket_id='ticket_id'), listed=('id', 'conversations')
    ) %}
    {{ json_object_text(dict(
        column_members(found, ['body', 'body_text', 'private', 'incoming', 'source', 'from_email', 'created_at']),
        user_id=connector_value(found, 'contact_id'),
    )) }} as payload
    {% endcall %}
),

conversations as (
    -- One that a merge moved can have a row under each ticket. Its own is the one on which it was seen first.
    select *, row_number() over (partition by source_name, id order by _loaded_at, ticket_id) as place
    from conversation_rows
),

ratings as (
    {{ fivetran_rows(
        'freshdesk', 'satisfaction_rating',
        dict(dated, ticket_id='ticket_id', created_at='created_at', user_id='contact_id', feedback='feedback'),
        listed=('id', 'satisfaction_ratings')
    ) }}
),

answers as (
    select source_name, rating_id, answer
    from ({{ fivetran_rows(
        'freshdesk', 'satisfaction_rating_value',
        {'rating_id': 'satisfaction_rating_id', 'question_id': 'survey_question_id', 'answer': 'value'},
        listed=('satisfaction_rating_id', 'satisfaction_ratings')
    ) }}) as given
    where question_id = 'default_question'
),

{% for stream, table, keys in [
    ('contacts', 'contact', ['name', 'email', 'company_id']),
    ('companies', 'company', ['name']),
] %}
{{ stream }} as (
    {% call(found, connection) fivetran_rows('freshdesk', table, dated, listed=('id', stream)) %}
    {{ json_object_text(dict(column_members(found, keys), custom_fields=custom_members(found))) }} as payload
    {% endcall %}
),
{% endfor %}

calendars as (
    {% call(found, connection) fivetran_rows('freshdesk', 'business_hour', dated) %}
    {% set week = {} %}
    {% for day in ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] %}
        {% do week.update({day: column_members(found, ['start_time', 'end_time'], day ~ '_')}) %}
    {% endfor %}
    {{ json_object_text(dict(column_members(found, ['name', 'time_zone', 'is_default']), business_hours=week)) }}
        as payload
    {% endcall %}
),

policies as (
    {% call(found, connection) fivetran_rows('freshdesk', 'sla_policy', dated) %}
    {{ json_object_text(column_members(found, ['name', 'active', 'position', 'created_at'])) }} as payload
    {% endcall %}
),

targets as (
    {% call(found, connection) fivetran_rows(
        'freshdesk', 'sla_policy_target', {'policy_id': 'sla_policy_id', 'priority': 'priority'}
    ) %}
    {{ json_object_text(column_members(
        found, ['respond_within', 'next_respond_within', 'resolve_within', 'business_hours']
    )) }} as payload
    {% endcall %}
),

target_lists as (
    select
        source_name,
        policy_id,
        '{' || {{ string_list(json_written("'priority_' || priority") ~ " || ':' || payload", 'priority', ',') }}
        || '}' as items
    from targets
    group by source_name, policy_id
),

-- No table defines the custom fields, so their titles and types are those of their columns.
custom_columns as (
    select
        described.source_name,
        substring(described.read_as, 8) as id,
        case {{ column_field_type('described.data_type') }}
            when 'boolean' then 'custom_checkbox'
            when 'date' then 'custom_date'
            when 'timestamp' then 'custom_date_time'
            when 'number' then 'custom_number'
            when 'text' then case
                when described.data_type in ('json', 'jsonb', 'variant', 'super') then 'custom_multi_select'
                else 'custom_text'
            end
        end as kind,
        {{ as_type('null', 'timestamp') }} as _loaded_at
    from {{ source('config', 'connector_columns') }} as described
    inner join {{ source('config', 'sources') }} as sources on described.source_name = sources.source_name
    where
        sources.vendor = 'freshdesk'
        and lower(described.table_name) = 'ticket'
        and substring(described.read_as, 1, 7) = 'custom_'
        and not ({{ is_unreadable_source('described.source_name') }})
),

present as (
    select
        {{ as_record(
            'tickets', 'id', json_extended('payload', {'tags': ['items'], 'versions': ['versions']}),
            updated_at='updated_at', deleted='(is_deleted or coalesce(is_trashed, false))'
        ) }}
    from (
        select tickets.*, tag_lists.items, histories.versions
        from tickets
        left join tag_lists on tickets.source_name = tag_lists.source_name and tickets.id = tag_lists.owner_id
        left join histories on tickets.source_name = histories.source_name and tickets.id = histories.id
    ) as joined
    union all
    select {{ as_record('conversations', 'id', 'payload', 'ticket_id', 'updated_at') }}
    from conversations
    where place = 1
    union all
    select
        {{ as_record(
            'satisfaction_ratings', 'id',
            {
                'created_at': 'created_at', 'user_id': 'user_id', 'feedback': 'feedback',
                'ratings': {'default_question': 'answer'},
            },
            'ticket_id', 'updated_at'
        ) }}
    from (
        select ratings.*, answers.answer
        from ratings
        left join answers on ratings.source_name = answers.source_name and ratings.id = answers.rating_id
    ) as joined
    union all
    select
        {{ as_record(
            'contacts', 'id', json_extended('payload', {'deleted': [boolean_text('is_deleted')]}),
            updated_at='updated_at'
        ) }}
    from contacts
    union all
    select {{ as_record('business_hours', 'id', 'payload', updated_at='updated_at') }} from calendars
    {% for stream, owners, lists, owner_id, key in [
        ('companies', 'companies', 'domain_lists', 'owner_id', 'domains'),
        ('sla_policies', 'policies', 'target_lists', 'policy_id', 'sla_target'),
    ] %}
    union all
    select {{ as_record(stream, 'id', json_extended('payload', {key: ['items']}), updated_at='updated_at') }}
    from (
        select owners.*, lists.items
        from {{ owners }} as owners
        left join {{ lists }} as lists on owners.source_name = lists.source_name and owners.id = lists.{{ owner_id }}
    ) as joined
    {% endfor %}
    {% for stream, table, fields, members in [
        ('agents', 'agent', {'name': 'contact_name', 'email': 'contact_email', 'deactivated': 'deactivated'},
            {'contact': {'name': 'name', 'email': 'email'}, 'deactivated': 'deactivated'}),
        ('groups', 'group', {'name': 'name', 'business_hour_id': 'business_hour_id'}, none),
        ('products', 'product', {'name': 'name'}, none),
        ('email_configs', 'email_config', {'name': 'name'}, none),
        ('statuses', 'status_lookup', {'label_text': 'label_for_agents'}, {'label': 'label_text'}),
    ] %}
    union all
    select {{ as_record(stream, 'id', members or fields, updated_at='updated_at') }}
    from ({{ fivetran_rows('freshdesk', table, dict(dated, **fields)) }}) as listed
    {% endfor %}
    union all
    select
        {{ as_record('ticket_fields', 'id', {
            'name': 'id', 'label': 'replace(' ~ regex_replace('id', '^cf_', "''") ~ ", '_', ' ')", 'type': 'kind',
        }, deleted='false') }}
    from custom_columns
),

{{ changed_records(
    'freshdesk_fivetran', 'freshdesk',
    by_parent={'conversations': 'tickets', 'satisfaction_ratings': 'tickets'},
    whole=[
        'agents', 'groups', 'products', 'email_configs', 'statuses', 'business_hours', 'sla_policies', 'ticket_fields',
    ],
) }}
