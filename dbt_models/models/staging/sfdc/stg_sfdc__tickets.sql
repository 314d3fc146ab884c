{{ config(materialized='view') }}

with cases as (
    select * from {{ ref('base_sfdc__cases') }}
    where {{ in_batch('record_id') }}
),

statuses as (
    select * from {{ ref('base_sfdc__statuses') }}
),

history as (
    select * from {{ ref('base_sfdc__history') }}
    where {{ in_batch('case_id') }}
),

histories as (
    select
        source_name,
        case_id,
        max(case when field_name = 'created' then 1 else 0 end) = 1 as has_creation,
        count(case when is_owner_change then 1 end) > 0 as changed_owner,
        max(case when field_name = 'Status' then occurred_at end) as last_moved_at,
        max(case when field_name = 'IsEscalated' and lower(new_value) = 'true' then 1 else 0 end) = 1 as was_escalated
    from history
    group by source_name, case_id
),

moves as (
    select
        source_name,
        case_id,
        old_value,
        row_number() over (partition by source_name, case_id order by occurred_at, record_id) as place
    from {{ ref('base_sfdc__picklist_changes') }}
    where field_name = 'Status'
),

queues as (
    -- A case that a user owns keeps the last queue that it was in as its team.
    select
        source_name,
        case_id,
        case when new_value like '00G%' then new_value else old_value end as queue_id,
        row_number() over (partition by source_name, case_id order by occurred_at desc, record_id desc) as recency
    from history
    where is_owner_change and (new_value like '00G%' or old_value like '00G%')
),

messaged as (
    select distinct source_name, case_id
    from {{ ref('base_sfdc__messages') }}
    where is_public and {{ in_batch('case_id') }}
),

short_scopes as (
    -- Setup shows a record type's id in 15 characters.
    select distinct source_name, scope
    from {{ source('config', 'value_maps') }}
    where length(scope) = 15
),

moves_seen as (
    select source_name, case_id, min(_loaded_at) as _loaded_at
    from {{ ref('base_sfdc__messages') }}
    where first_case_id <> case_id and {{ in_batch('case_id') }}
    group by source_name, case_id
),

dated_merges as (
    -- What was loaded before either the loser or its messages showed the merge had not been moved.
    select
        merged.*,
        cases.created_at as began_at,
        {{ not_before('merged.merged_at', not_after('moves_seen._loaded_at', 'merged._loaded_at')) }} as moved_at,
        false as is_sorted
    from {{ ref('stg_sfdc__merges') }} as merged
    inner join cases on merged.source_name = cases.source_name and merged.ticket_id = cases.record_id
    left join moves_seen on merged.source_name = moves_seen.source_name and merged.survivor_id = moves_seen.case_id
),

mixed as (
    {{ mixed_by_merges(ref('stg_sfdc__conversations'), 'dated_merges') }}
),

final as (
    select
        cases.source_name,
        cases.record_id as ticket_id,
        cases.case_number as ticket_number,
        sources.base_url || '/lightning/r/Case/' || cases.record_id || '/view' as ticket_url,
        cases.subject,
        cases.status as status_raw,
        statuses.label as status_alias,
        coalesce(case when cases.is_closed then 'closed' when not cases.is_closed then 'open' end, statuses.category)
            as status_category,
        coalesce(short_scopes.scope, cases.record_type_id) as map_scope,
        cases.priority as priority_raw,
        cases.origin as channel_raw,
        cases.case_type as type_raw,
        record_types.name as form,
        cases.record_type_id as form_id,
        cases.parent_case_id as parent_ticket_id,
        cases.contact_id as requester_id,
        coalesce(cases.contact_email, cases.supplied_email) as requester_email,
        case when cases.owner_id like '005%' then cases.owner_id end as assignee_id,
        case when cases.owner_id like '00G%' then cases.owner_id else queues.queue_id end as team_id,
        cases.account_id as organization_id,
        cases.business_hours_id as schedule_id,
        coalesce(id_fields.value_text, cases.account_id) as account_external_id,
        cases.created_at,
        cases.source_updated_at as updated_at,
        cases.is_deleted,
        -- History ages out and covers only tracked fields. It is whole if it reaches from the case's creation, in
        -- the default status or with tracking already on, to its closing.
        histories.has_creation
        and org.status_tracked_at is not null
        and (
            cases.created_at >= org.status_tracked_at
            or coalesce(first_statuses.is_default, coalesce(moves.old_value, cases.status) = 'New')
        )
        and not coalesce(
            cases.is_closed
            and cases.closed_at > {{ add_minutes('coalesce(histories.last_moved_at, cases.created_at)', 1) }},
            false
        ) as has_history,
        case
            -- It came by e-mail, and yet the source has none: they are not being read.
            when lower(cases.origin) = 'email' and cases.supplied_email is not null and not org.has_emails then false
            when in_doubt.ticket_id is not null then false
            when messaged.case_id is not null then true
            -- A chat's transcript is not read.
            when lower(cases.origin) in ('chat', 'messaging', 'live agent') then false
            else sources.connector = 'api' or org.has_public_messages
        end as has_messages,
        mixed.mixed_reply_at,
        case
            when ai_cases.case_id is null then null
            when ai_cases.handed_over_at is not null or cases.owner_id like '00G%' then 'bot_then_human'
            else 'bot'
        end as handled_by,
        ai_cases.handed_over_at,
        case when histories.was_escalated then true else cases.is_escalated end as is_escalated_native,
        coalesce(cases.created_at < org.escalation_tracked_at, true) as is_escalation_untracked,
        not coalesce(histories.changed_owner or cases.created_at >= org.owner_tracked_at, false) as is_holder_untracked,
        -- Reopening may leave ClosedDate set.
        case when coalesce(cases.is_closed, true) then cases.closed_at end as vendor_resolved_at,
        case when coalesce(cases.is_closed, true) then cases.closed_at end as vendor_closed_at,
        cases._loaded_at
    from cases
    inner join {{ source('config', 'sources') }} as sources on cases.source_name = sources.source_name
    left join statuses on cases.source_name = statuses.source_name and cases.status = statuses.spelling
    left join ({{ tickets_in_doubt(ref('base_sfdc__side_emails')) }}) as in_doubt
        on cases.source_name = in_doubt.source_name and cases.record_id = in_doubt.ticket_id
    left join histories on cases.source_name = histories.source_name and cases.record_id = histories.case_id
    left join moves on cases.source_name = moves.source_name and cases.record_id = moves.case_id and moves.place = 1
    left join statuses as first_statuses
        on
            cases.source_name = first_statuses.source_name
            and coalesce(moves.old_value, cases.status) = first_statuses.spelling
    left join {{ ref('base_sfdc__sources') }} as org on cases.source_name = org.source_name
    left join queues
        on cases.source_name = queues.source_name and cases.record_id = queues.case_id and queues.recency = 1
    left join mixed on cases.source_name = mixed.source_name and cases.record_id = mixed.ticket_id
    left join messaged on cases.source_name = messaged.source_name and cases.record_id = messaged.case_id
    left join {{ ref('base_sfdc__ai_cases') }} as ai_cases
        on cases.source_name = ai_cases.source_name and cases.record_id = ai_cases.case_id
    left join ({{ raw_records('sfdc', 'record_types', {'name': 'Name'}) }}) as record_types
        on cases.source_name = record_types.source_name and cases.record_type_id = record_types.record_id
    left join short_scopes
        on cases.source_name = short_scopes.source_name and substring(cases.record_type_id, 1, 15) = short_scopes.scope
    left join {{ ref('base_sfdc__custom_values') }} as id_fields
        on
            cases.source_name = id_fields.source_name
            and cases.record_id = id_fields.record_id
            and sources.account_id_field = id_fields.field_id
)

{{ conform('tickets', 'final', has=[
    'handled_by', 'handed_over_at', 'mixed_reply_at', 'is_escalation_untracked', 'is_holder_untracked', 'form',
    'form_id', 'parent_ticket_id',
], lacks=[
    'priority_from_tags', 'mailbox_id', 'is_internal', 'is_spam', 'is_trashed', 'csat_raw', 'csat_score',
    'vendor_first_response_at', 'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business', 'vendor_first_assigned_at',
    'vendor_first_resolved_at', 'vendor_reopen_count', 'vendor_reply_count',
]) }}
