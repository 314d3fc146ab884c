{{ config(materialized='table') }}

with tickets as (
    select * from {{ ref('base_hubspot__tickets') }}
    where {{ in_batch('record_id') }}
),

comments as (
    select * from {{ ref('base_hubspot__comments') }}
),

revisions as (
    select
        history.*,
        history.property_name || '_' || {{ as_type('history.revision_number', 'text') }} as event_id,
        'A-' || history.user_id as actor_id,
        case
            when history.user_id is not null then 'agent'
            when history.source_type in ('AUTOMATION_PLATFORM', 'WORKFLOWS', 'BOT') then 'system'
        end as actor_role,
        {{ hubspot_is_opening('history', 'tickets') }} as is_opening
    from {{ ref('base_hubspot__history') }} as history
    inner join tickets on history.source_name = tickets.source_name and history.record_id = tickets.record_id
),

tag_revisions as (
    select * from revisions
    where property_name = 'hs_tag_ids'
),

tag_sides as (
    {% for side, weight in [('to_value', 1), ('from_value', -1)] %}
    {{ 'union all' if not loop.first }}
    select
        source_name, record_id, event_id, occurred_at, revision_number, actor_id, actor_role, _loaded_at, tag_id,
        {{ weight }} as weight
    from ({{ split_rows('tag_revisions', side, 'tag_id') }}) as tags
    {% endfor %}
),

tag_changes as (
    select
        source_name, record_id, event_id, occurred_at, revision_number, actor_id, actor_role, _loaded_at, tag_id,
        min(weight) > 0 as is_added
    from tag_sides
    group by source_name, record_id, event_id, occurred_at, revision_number, actor_id, actor_role, _loaded_at, tag_id
    having min(weight) = max(weight)
),

-- The description of a ticket that came from a message is a copy of that message.
copied_descriptions as (
    select
        comments.source_name,
        comments.ticket_id
    from comments
    inner join tickets on comments.source_name = tickets.source_name and comments.ticket_id = tickets.record_id
    where
        comments.event_type = 'comment_public'
        and not comments.is_merged_in
        and (
            (comments.kind = 'threads' and comments.object_id = tickets.thread_id and comments.is_incoming)
            or (
                comments.occurred_at <= {{ add_minutes('tickets.created_at', 1) }}
                and (
                    comments.is_incoming
                    or tickets.is_outbound
                    or comments.body = tickets.content
                    -- Its author was erased, so the two can no longer be compared.
                    or (comments.body like '[removed %' and tickets.content not like '[removed %')
                )
            )
        )
    union distinct
    -- A merge that mints a new id gives it the description and creation time of the ticket that it carries on.
    select losers.source_name, losers.record_id
    from {{ ref('stg_hubspot__merges') }} as merged
    inner join tickets as losers on merged.source_name = losers.source_name and merged.ticket_id = losers.record_id
    inner join tickets as survivors
        on merged.source_name = survivors.source_name and merged.survivor_id = survivors.record_id
    where losers.content = survivors.content and losers.created_at = survivors.created_at
),

events as (
    select
        source_name,
        ticket_id,
        record_id as event_id,
        event_type,
        occurred_at,
        case when is_incoming then 0 else 1 end as sequence,
        actor_id,
        actor_role,
        false as is_opening,
        body,
        body_is_html,
        {{ as_type('null', 'text') }} as from_value,
        {{ as_type('null', 'text') }} as to_value,
        _loaded_at
    from comments
    union all
    select
        tickets.source_name, tickets.record_id, 'description', 'comment_public', tickets.created_at, 0,
        case when not coalesce(tickets.is_outbound, false) then 'V-' || tickets.creator_id end,
        case when tickets.is_outbound then 'agent' else 'customer' end,
        true, tickets.content, false, null, null, tickets._loaded_at
    from tickets
    left join copied_descriptions as copied
        on tickets.source_name = copied.source_name and tickets.record_id = copied.ticket_id
    where tickets.content is not null and copied.ticket_id is null
    union all
    select
        source_name,
        record_id,
        event_id,
        case property_name
            when 'hs_pipeline_stage' then 'status_change'
            when 'hs_ticket_priority' then 'priority_change'
            when 'hubspot_owner_id' then 'assignment_change'
            else 'team_change'
        end,
        occurred_at, revision_number, actor_id, actor_role, is_opening, null, null,
        case when not follows_gap then from_value end, to_value, _loaded_at
    from revisions
    -- A first stage that comes long after creation is a migration, or where the kept history begins, and not a move.
    where
        property_name in ('hs_ticket_priority', 'hubspot_owner_id', 'hubspot_team_id')
        or (property_name = 'hs_pipeline_stage' and (is_opening or revision_number > 1))
    union all
    select
        tags.source_name,
        tags.record_id,
        tags.event_id || '_' || tags.tag_id,
        case when tags.is_added then 'tag_added' else 'tag_removed' end,
        tags.occurred_at, tags.revision_number, tags.actor_id, tags.actor_role, false, null, null,
        case when not tags.is_added then coalesce(tag_names.label, tags.tag_id) end,
        case when tags.is_added then coalesce(tag_names.label, tags.tag_id) end,
        tags._loaded_at
    from tag_changes as tags
    left join {{ ref('base_hubspot__options') }} as tag_names
        on
            tags.source_name = tag_names.source_name
            and tag_names.field_id = 'hs_tag_ids'
            and tags.tag_id = tag_names.option_value
),

final as (
    select
        events.source_name,
        events.ticket_id,
        events.event_id,
        events.event_type,
        events.occurred_at,
        events.sequence,
        coalesce(owners.owner_id, events.actor_id) as actor_id,
        events.actor_role,
        events.is_opening,
        events.body,
        events.body_is_html,
        moved.record_id is not null as is_merged_in,
        {% for side in ['from', 'to'] %}
        coalesce({{ side }}_stages.status_raw, events.{{ side }}_value) as {{ side }}_value,
        {{ side }}_stages.status_alias as {{ side }}_alias,
        {{ side }}_stages.status_category as {{ side }}_category,
        {% endfor %}
        events._loaded_at
    from events
    left join comments as moved
        on
            events.source_name = moved.source_name
            and events.ticket_id = moved.ticket_id
            and events.event_id = moved.record_id
            and moved.is_merged_in
    left join {{ ref('base_hubspot__owners') }} as owners
        on events.source_name = owners.source_name and events.actor_id = owners.actor_id
    {% for side in ['from', 'to'] %}
    left join {{ ref('base_hubspot__stages') }} as {{ side }}_stages
        on
            events.source_name = {{ side }}_stages.source_name
            and case when events.event_type = 'status_change' then events.{{ side }}_value end
            = {{ side }}_stages.stage_id
    {% endfor %}
)

{{ conform('conversations', 'final', has=['is_merged_in'], lacks=['stops_clock', 'is_trashed', 'is_inferred']) }}
