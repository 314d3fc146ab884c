{{ config(materialized='view') }}

with tickets as (
    select * from {{ ref('base_zendesk__tickets') }}
),

custom_statuses as (
    {{ raw_records('zendesk', 'custom_statuses', {'label': 'agent_label', 'is_default': 'default::boolean'}) }}
),

brands as (
    {{ raw_records('zendesk', 'brands', {'name': 'name'}) }}
),

forms as (
    {{ raw_records('zendesk', 'ticket_forms', {'name': 'name'}) }}
),

transcripts as (
    select
        source_name,
        ticket_id,
        max(case when is_logged then 1 else 0 end) = 1 as is_logged,
        min(_loaded_at) as read_at,
        max(_loaded_at) as last_read_at,
        count(case when is_earlier_reply then 1 end) as earlier_reply_count,
        count(distinct case when coalesce(actor_role, 'agent') = 'agent' and not is_earlier_reply then event_id end)
            as reply_count
    from {{ ref('base_zendesk__messages') }}
    group by source_name, ticket_id
),

-- With each log, a sync lands an entry that is dated as the version of the ticket that the log was read for.
receipts as (
    select source_name, parent_id as ticket_id, source_updated_at as ticket_version
    from ({{ raw_records('zendesk', 'conversation_log', ticket='parent_id') }}) as records
    where record_id = parent_id || '/_read'
),

deletions as (
    {{ raw_records('zendesk', 'deleted_tickets', {'deleted_at': 'deleted_at::timestamp'}, ticket='record_id') }}
),

histories as (
    select
        source_name,
        ticket_id,
        min(case when has_update then occurred_at end) as began_at,
        max(case when child_type = 'Create' then 1 else 0 end) = 1 as has_creation,
        max(case when field_name is not null then 1 else 0 end) = 1 as has_changes,
        max(case when child_type = 'SurveyOffered' then 1 else 0 end) = 1 as has_survey_offer,
        min(case when child_type like '%Comment' then occurred_at end) as first_comment_at,
        case
            when count(case when child_type = 'ChatEndedEvent' then 1 end)
                >= count(case when child_type = 'ChatStartedEvent' then 1 end)
                then max(case when child_type = 'ChatEndedEvent' then occurred_at end)
        end as chats_ended_at,
        {{ zendesk_handed_over_at("field_name = 'status'", 'previous_value', 'new_value') }} as handed_over_at
    from {{ ref('base_zendesk__changes') }}
    group by source_name, ticket_id
),

account_fields as (
    select
        field_values.source_name,
        field_values.ticket_id,
        max(field_values.value_text) as value_text
    from {{ ref('stg_zendesk__field_values') }} as field_values
    inner join {{ source('config', 'sources') }} as sources
        on field_values.source_name = sources.source_name and field_values.field_id = sources.account_id_field
    group by field_values.source_name, field_values.ticket_id
),

-- A ticket of the JSON export, unless its history came from the API.
{% set is_exported = 'tickets.is_exported and histories.began_at is null' %}

final as (
    select
        tickets.source_name,
        tickets.record_id as ticket_id,
        tickets.record_id as ticket_number,
        sources.base_url || '/agent/tickets/' || tickets.record_id as ticket_url,
        tickets.subject,
        tickets.imported_id,
        -- A closed ticket keeps the custom status that it was solved with.
        case
            when not custom_statuses.is_default and tickets.status not in ('closed', 'deleted')
                then custom_statuses.label
            else nullif(tickets.status, 'deleted')
        end as status_raw,
        nullif(tickets.status, 'deleted') as status_alias,
        tickets.priority as priority_raw,
        tickets.channel as channel_raw,
        tickets.ticket_type as type_raw,
        brands.name as brand,
        forms.name as form,
        tickets.form_id,
        {{ zendesk_parent_id('tickets') }} as parent_ticket_id,
        tickets.requester_id,
        case when tickets.channel = 'email' then tickets.requester_address end as requester_email,
        tickets.assignee_id,
        tickets.group_id as team_id,
        tickets.organization_id,
        account_fields.value_text as account_external_id,
        tickets.created_at,
        coalesce(tickets.source_updated_at, tickets.updated_at) as updated_at,
        -- Restoring a ticket updates it.
        tickets.is_deleted or coalesce(deletions.deleted_at >= tickets.updated_at, false) as is_deleted,
        {{ has_internal_channel('tickets.source_name', 'tickets.channel') }} as is_internal,
        {{ is_exported }} as is_exported,
        (histories.has_creation or (histories.has_changes and histories.began_at <= tickets.created_at))
        and not coalesce(skipped.lacks_changes, false) as has_history,
        (histories.has_creation or histories.first_comment_at <= {{ add_minutes('tickets.created_at', 1) }})
        and coalesce(skipped.replies_beyond_comments, 0) <= coalesce(transcripts.reply_count, 0)
        -- Messaging replies are not comments, so without a whole transcript only Zendesk's own figure can tell.
        and case
            when not (coalesce(tickets.from_messaging_channel, false) or {{ zendesk_is_messaging('tickets.channel') }})
                then true
            when transcripts.reply_count = 0 and metrics.reply_calendar is not null then false
            when {{ zendesk_chat_predates_ticket('tickets.channel', 'transcripts.earlier_reply_count') }} then false
            -- An imported log has no receipt.
            when transcripts.is_logged
                then coalesce(
                    receipts.ticket_version >= tickets.source_updated_at,
                    transcripts.last_read_at >= tickets.updated_at,
                    false
                )
            -- A chat's history grows inside the audit of its start, so a copy that was read too early is short.
            when transcripts.read_at >= tickets.updated_at then true
            else coalesce(sources.connector = 'airbyte' and transcripts.read_at >= histories.chats_ended_at, false)
        end as has_messages,
        {{ zendesk_handled_by('tickets.support_type', 'histories.handed_over_at') }} as handled_by,
        histories.handed_over_at,
        ratings.rating as csat_raw,
        ratings.score as csat_score,
        ratings.remark as csat_comment,
        ratings.reason as csat_reason,
        case when histories.has_survey_offer then true else ratings.is_offered end as is_csat_offered,
        case
            when abs(metrics.reply_seconds / 60) <= {{ longest_minutes() }}
                then {{ from_epoch_seconds(epoch_seconds('tickets.created_at') ~ ' + metrics.reply_seconds') }}
        end as vendor_first_response_at,
        metrics.reply_calendar as vendor_first_response_minutes_calendar,
        metrics.reply_business as vendor_first_response_minutes_business,
        metrics.resolution_calendar as vendor_resolution_minutes_calendar,
        metrics.resolution_business as vendor_resolution_minutes_business,
        {% for wait, name in [('requester_wait', 'waiting'), ('agent_wait', 'pending'), ('on_hold', 'hold')] %}
        {% for basis in ['calendar', 'business'] %}
        case when {{ is_exported }} then metrics.{{ name }}_{{ basis }} end as vendor_{{ wait }}_minutes_{{ basis }},
        {% endfor %}
        {% endfor %}
        metrics.initially_assigned_at as vendor_first_assigned_at,
        case
            when metrics.reopens = 0 then metrics.solved_at
            else {{ add_minutes('tickets.created_at', 'metrics.first_resolution_calendar') }}
        end as vendor_first_resolved_at,
        metrics.solved_at as vendor_resolved_at,
        metrics.reopens as vendor_reopen_count,
        metrics.replies as vendor_reply_count,
        tickets._loaded_at
    from tickets
    inner join {{ source('config', 'sources') }} as sources on tickets.source_name = sources.source_name
    left join {{ ref('base_zendesk__ticket_metrics') }} as metrics
        on tickets.source_name = metrics.source_name and tickets.record_id = metrics.record_id
    left join custom_statuses
        on tickets.source_name = custom_statuses.source_name and tickets.custom_status_id = custom_statuses.record_id
    left join histories on tickets.source_name = histories.source_name and tickets.record_id = histories.ticket_id
    left join transcripts on tickets.source_name = transcripts.source_name and tickets.record_id = transcripts.ticket_id
    left join receipts on tickets.source_name = receipts.source_name and tickets.record_id = receipts.ticket_id
    left join brands on tickets.source_name = brands.source_name and tickets.brand_id = brands.record_id
    left join forms on tickets.source_name = forms.source_name and tickets.form_id = forms.record_id
    left join account_fields
        on tickets.source_name = account_fields.source_name and tickets.record_id = account_fields.ticket_id
    left join deletions on tickets.source_name = deletions.source_name and tickets.record_id = deletions.record_id
    left join {{ ref('base_zendesk__skipped') }} as skipped
        on tickets.source_name = skipped.source_name and tickets.record_id = skipped.ticket_id
    left join {{ ref('base_zendesk__ratings') }} as ratings
        on tickets.source_name = ratings.source_name and tickets.record_id = ratings.ticket_id
)

{{ conform('tickets', 'final', has=[
    'imported_id', 'handled_by', 'handed_over_at', 'brand', 'form', 'csat_comment', 'csat_reason', 'is_exported',
    'form_id', 'parent_ticket_id', 'is_csat_offered',
    'vendor_requester_wait_minutes_calendar', 'vendor_requester_wait_minutes_business',
    'vendor_agent_wait_minutes_calendar', 'vendor_agent_wait_minutes_business',
    'vendor_on_hold_minutes_calendar', 'vendor_on_hold_minutes_business',
], lacks=[
    'status_category', 'map_scope', 'priority_from_tags', 'mailbox_id', 'schedule_id', 'is_spam',
    'is_trashed', 'is_escalated_native', 'vendor_closed_at',
]) }}
