{{ config(materialized='view') }}

-- Comments and field changes, from whichever streams hold them. An audit is read after any redaction, so it wins.
with comments as (
    {{ raw_records('zendesk', 'ticket_comments', {
        'author_id': 'author_id',
        'is_public': 'public::boolean',
        'body': 'body',
        'via': 'via.channel',
        'created_at': 'created_at::timestamp',
    }, ticket='parent_id') }}
),

{% set columns %}
    source_name, ticket_id, child_id, record_id as update_id, child_index, child_type, occurred_at, actor_id, via,
    is_public, body, body_is_html, field_name, previous_value, new_value, tags_after, tags_before, _loaded_at
{% endset %}

-- An export that was not asked for comments marks where each is, but has neither its text nor its author.
marks as (
    select
        events.source_name,
        events.child_id
    from {{ ref('base_zendesk__ticket_events') }} as events
    inner join comments on events.source_name = comments.source_name and events.child_id = comments.record_id
    where events.body is null
),

updates as (
    select {{ columns }}, null as custom_values from {{ ref('base_zendesk__ticket_audits') }}
    union all
    select {{ columns }}, custom_values from {{ ref('base_zendesk__ticket_events') }} as events
    where not exists (
        select 1 from {{ ref('base_zendesk__ticket_audits') }} as audits
        where audits.source_name = events.source_name and audits.record_id = events.record_id
    )
    and not exists (
        select 1 from {{ ref('base_zendesk__ticket_audits') }} as audits
        where
            audits.source_name = events.source_name
            and audits.ticket_id = events.ticket_id
            and audits.child_id = events.child_id
    )
    and not exists (
        select 1 from marks where marks.source_name = events.source_name and marks.child_id = events.child_id
    )
)

select *, true as has_update from updates
where child_type is not null
union all
select
    source_name, parent_id, record_id, record_id, 1, 'Comment', created_at, author_id, lower(via),
    is_public, body, false, null, null, null, null, null, _loaded_at, null, false
from comments
where not exists (
    select 1 from updates where updates.source_name = comments.source_name and updates.child_id = comments.record_id
)
