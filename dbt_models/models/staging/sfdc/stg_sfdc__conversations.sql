{{ config(materialized='table') }}

{% set routing_seconds = 10 %}

with history as (
    select * from {{ ref('base_sfdc__history') }}
    where {{ in_batch('case_id') }}
),

statuses as (
    select * from {{ ref('base_sfdc__statuses') }}
),

owners as (
    -- The owner is a user (005) or a queue (00G).
    select
        *,
        case when old_value like '005%' then old_value end as old_user,
        case when new_value like '005%' then new_value end as new_user,
        case when old_value like '00G%' then old_value end as old_queue,
        row_number() over (partition by source_name, case_id order by occurred_at, record_id) as place
    from history
    where is_owner_change
),

queues as (
    -- A case keeps its last queue as its team while a user owns it.
    select
        *,
        coalesce(
            old_queue,
            lag(case when new_user is null then new_value else old_queue end)
                over (partition by source_name, case_id order by place)
        ) as left_queue
    from owners
    where new_user is null or old_queue is not null
),

first_owners as (
    -- An assignment rule replaces the creator at once. Where owners are not tracked, the first is unknown.
    select
        cases.source_name,
        cases.record_id as case_id,
        cases.created_at,
        cases.created_by_id,
        cases._loaded_at,
        case
            when owners.case_id is null and cases.owner_id like '005%' then cases.owner_id
            when {{ seconds_between('cases.created_at', 'owners.occurred_at') }} > {{ routing_seconds }}
                then owners.old_user
        end as user_id
    from {{ ref('base_sfdc__cases') }} as cases
    left join owners on cases.source_name = owners.source_name and cases.record_id = owners.case_id and owners.place = 1
    where
        {{ in_batch('cases.record_id', 'cases.source_name') }}
        and cases.source_name in (
            select source_name from {{ ref('base_sfdc__sources') }} where owner_tracked_at is not null
        )
        and exists (
            select 1 from history
            where
                history.source_name = cases.source_name
                and history.case_id = cases.record_id
                and history.field_name = 'created'
        )
),

changes as (
    select
        source_name, case_id, record_id as event_id, lower(field_name) || '_change' as event_type, occurred_at,
        actor_id, false as is_opening, old_value, new_value, _loaded_at
    from {{ ref('base_sfdc__picklist_changes') }}
    union all
    select
        owners.source_name, owners.case_id, owners.record_id, 'assignment_change', owners.occurred_at, owners.actor_id,
        false, case when owners.place > 1 then owners.old_user else first_owners.user_id end, owners.new_user,
        owners._loaded_at
    from owners
    left join first_owners on owners.source_name = first_owners.source_name and owners.case_id = first_owners.case_id
    union all
    select
        source_name, case_id, record_id || '_queue', 'team_change', occurred_at, actor_id, false, left_queue, new_value,
        _loaded_at
    from queues
    where new_user is null and new_value <> coalesce(left_queue, '')
    union all
    select
        source_name, case_id, 'owner', 'assignment_change', created_at, created_by_id, true, null, user_id, _loaded_at
    from first_owners
    union all
    select source_name, case_id, record_id, 'tag_added', created_at, actor_id, false, null, name, _loaded_at
    from {{ ref('base_sfdc__topics') }}
),

final as (
    select
        changes.source_name,
        changes.case_id as ticket_id,
        changes.event_id,
        changes.event_type,
        changes.occurred_at,
        changes.actor_id,
        {{ as_type('null', 'text') }} as actor_role,
        changes.is_opening,
        {{ as_type('null', 'text') }} as body,
        false as body_is_html,
        false as is_merged_in,
        coalesce(earlier.api_name, changes.old_value) as from_value,
        earlier.label as from_alias,
        earlier.category as from_category,
        coalesce(later.api_name, changes.new_value) as to_value,
        later.label as to_alias,
        later.category as to_category,
        changes._loaded_at
    from changes
    {% for alias, side in [('earlier', 'old'), ('later', 'new')] %}
    left join statuses as {{ alias }}
        on
            changes.source_name = {{ alias }}.source_name
            and changes.{{ side }}_value = {{ alias }}.spelling
            and changes.event_type = 'status_change'
    {% endfor %}
    where coalesce(changes.old_value, changes.new_value) is not null
    union all
    select
        source_name, case_id, event_id, event_type, occurred_at, actor_id, actor_role, is_opening, body, body_is_html,
        is_merged_in, null, null, null, null, null, null, _loaded_at
    from {{ ref('base_sfdc__case_messages') }}
)

{{ conform('conversations', 'final', has=['is_merged_in'], lacks=[
    'sequence', 'stops_clock', 'is_trashed', 'is_inferred',
]) }}
