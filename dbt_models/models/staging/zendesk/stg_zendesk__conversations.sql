{{ config(materialized='table') }}

with changes as (
    select
        changes.*,
        case
            -- Actor -1 is the system; a trigger's changes sit inside a person's update.
            when changes.actor_id = '-1' or changes.via = 'rule' then 'system'
            -- Zendesk copies a chat's messages into a comment, which is no reply of its own.
            when changes.via = 'chat_transcript' and changes.child_type like '%Comment' then 'system'
            when agents.user_id is not null then 'agent'
        end as actor_role
    from {{ ref('base_zendesk__changes') }} as changes
    left join {{ ref('base_zendesk__agents') }} as agents
        on changes.source_name = agents.source_name and changes.actor_id = agents.user_id
),

messages as (
    select
        messages.*,
        coalesce(messages.actor_role, case when agents.user_id is not null then 'agent' end) as known_role
    from {{ ref('base_zendesk__messages') }} as messages
    left join {{ ref('base_zendesk__agents') }} as agents
        on messages.source_name = agents.source_name and messages.actor_id = agents.user_id
    where not messages.is_earlier_reply
),

-- A bot may have talked long before the ticket was made, but the comment made with the ticket is what opens it.
chat_creations as (
    select distinct creations.source_name, creations.record_id as update_id
    from (
        select source_name, ticket_id, record_id from {{ ref('base_zendesk__ticket_audits') }}
        where child_type = 'Create'
        union all
        select source_name, ticket_id, record_id from {{ ref('base_zendesk__ticket_events') }}
        where child_type = 'Create'
    ) as creations
    inner join (select distinct source_name, ticket_id from messages) as chats
        on creations.source_name = chats.source_name and creations.ticket_id = chats.ticket_id
),

made_private as (
    select distinct
        source_name,
        comment_id
    from {{ ref('base_zendesk__ticket_audits') }}
    where child_type = 'CommentPrivacyChange' and not is_public
),

tag_changes as (
    select * from changes
    where field_name = 'tags'
),

tag_sides as (
    {% for side, weight in [('tags_after', 1), ('tags_before', -1)] %}
    {{ 'union all' if not loop.first }}
    select
        source_name, ticket_id, child_id, update_id, occurred_at, actor_id, actor_role, _loaded_at,
        {{ json_text('entry') }} as tag_name,
        {{ weight }} as weight
    from ({{ json_elements('tag_changes', side, 'entry') }}) as tags
    {% endfor %}
),

events as (
    select
        changes.source_name,
        changes.ticket_id,
        changes.child_id as event_id,
        changes.update_id,
        case
            when changes.child_type like '%Comment' or changes.child_type = 'Tweet'
                then
                    case
                        when changes.is_public and made_private.comment_id is null then 'comment_public'
                        else 'comment_private'
                    end
            -- Deleting and restoring are not moves between statuses.
            when changes.field_name = 'status' and 'deleted' in (changes.new_value, changes.previous_value) then null
            when changes.field_name = 'status' then 'status_change'
            when changes.field_name = 'priority' then 'priority_change'
            when changes.field_name = 'assignee_id' then 'assignment_change'
            when changes.field_name = 'group_id' then 'team_change'
            when changes.field_name = 'schedule_id' then 'schedule_change'
        end as event_type,
        changes.occurred_at,
        changes.actor_id,
        changes.actor_role,
        changes.child_type = 'Create'
        or (changes.child_type like '%Comment' and chat_creations.update_id is not null) as is_opening,
        changes.body,
        changes.body_is_html,
        -- An unset value can appear as "0".
        nullif(nullif(changes.previous_value, '0'), '') as from_value,
        nullif(nullif(changes.new_value, '0'), '') as to_value,
        changes._loaded_at
    from changes
    left join made_private
        on changes.source_name = made_private.source_name and changes.child_id = made_private.comment_id
    left join chat_creations
        on changes.source_name = chat_creations.source_name and changes.update_id = chat_creations.update_id
    union all
    select
        source_name, ticket_id, event_id, {{ as_type('null', 'text') }}, 'comment_public', occurred_at, actor_id,
        known_role, false, body, false, {{ as_type('null', 'text') }}, {{ as_type('null', 'text') }}, _loaded_at
    from messages
    union all
    select
        source_name,
        ticket_id,
        child_id || '_' || tag_name,
        update_id,
        case when min(weight) > 0 then 'tag_added' else 'tag_removed' end,
        occurred_at,
        actor_id,
        actor_role,
        false,
        {{ as_type('null', 'text') }},
        {{ as_type('null', 'boolean') }},
        case when min(weight) < 0 then tag_name end,
        case when min(weight) > 0 then tag_name end,
        _loaded_at
    from tag_sides
    group by source_name, ticket_id, child_id, update_id, occurred_at, actor_id, actor_role, _loaded_at, tag_name
    having min(weight) = max(weight)
),

final as (
    select
        *,
        {{ try_parse('update_id', 'integer') }} as sequence
    from events
    where event_type like 'comment%' or (event_type is not null and coalesce(from_value, to_value) is not null)
)

{{ conform('conversations', 'final', lacks=[
    'from_alias', 'from_category', 'to_alias', 'to_category', 'stops_clock', 'is_trashed', 'is_inferred',
]) }}
