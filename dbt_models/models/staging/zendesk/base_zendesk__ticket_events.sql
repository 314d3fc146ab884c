{{ config(materialized='table') }}

-- In the export, the changed field's name is a key of the child event, so its presence tells which field it was.
-- From version 6, Airbyte fills this stream from audits, whose children have `type`, `field_name` and `value`.
{% set fields = ['status', 'priority', 'assignee_id', 'group_id', 'schedule_id'] %}

with updates as (
    {{ raw_records('zendesk', 'ticket_events', {
        'updater_id': 'updater_id',
        'updated_at': 'created_at::timestamp',
        'stamped_at': 'timestamp::epoch_seconds',
        'update_via': 'via',
        'children': 'child_events::json',
    }, ticket='parent_id') }}
),

elements as (
    {{ json_elements('updates', 'children', 'child', outer=true) }}
),

children as (
    {{ parse_json('elements', 'child', {
        'child_id': 'id',
        'event_type': 'event_type',
        'audit_type': 'type',
        'audit_field': 'field_name',
        'audit_value': 'value',
        'audit_after': 'value::json',
        'audit_before': 'previous_value::json',
        'via': 'via',
        'via_channel': 'via.channel',
        'author_id': 'author_id',
        'is_public': 'public::boolean',
        'is_marked_public': 'comment_public::boolean',
        'body': 'body',
        'html_body': 'html_body',
        'commented_at': 'created_at::timestamp',
        'previous_value': 'previous_value',
        'status': 'status',
        'priority': 'priority',
        'assignee_id': 'assignee_id',
        'group_id': 'group_id',
        'schedule_id': 'schedule_id',
        'new_schedule_id': 'new_schedule_id',
        'previous_schedule_id': 'previous_schedule_id',
        'custom_values': 'custom_ticket_fields::json',
        'tags': 'tags::json',
        'added_tags': 'added_tags::json',
        'removed_tags': 'removed_tags::json',
    }) }}
),

named as (
    select
        *,
        coalesce(event_type, audit_type) as child_type,
        case
            when new_schedule_id is not null then 'schedule_id'
            when audit_field is not null then audit_field
            when coalesce(added_tags, removed_tags, tags) is not null then 'tags'
            {% for field in fields %}
            when {{ field }} is not null then '{{ field }}'
            {% endfor %}
            when previous_value is null then null
            {% for field in fields %}
            when {{ json_has('child', field) }} then '{{ field }}'
            {% endfor %}
        end as field_name
    from children
)

select
    source_name,
    record_id,
    _loaded_at,
    parent_id as ticket_id,
    coalesce(child_id, record_id || '_' || {{ as_type('child_index', 'text') }}) as child_id,
    child_index,
    child_type,
    coalesce(commented_at, updated_at, stamped_at) as occurred_at,
    coalesce(author_id, updater_id) as actor_id,
    lower(coalesce(via_channel, via, update_via)) as via,
    -- Unless comments are asked for, the export gives only this mark of each.
    coalesce(is_public, is_marked_public) as is_public,
    coalesce(body, html_body) as body,
    body is null as body_is_html,
    field_name,
    custom_values,
    coalesce(previous_schedule_id, previous_value) as previous_value,
    coalesce(new_schedule_id, audit_value, {{ fields | join(', ') }}) as new_value,
    case
        when audit_field = 'tags' then audit_after
        else coalesce(added_tags, case when child_type = 'Create' then tags end)
    end as tags_after,
    case when audit_field = 'tags' then audit_before else removed_tags end as tags_before
from named
