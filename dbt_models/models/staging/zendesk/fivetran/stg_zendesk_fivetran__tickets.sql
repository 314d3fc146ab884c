{{ config(materialized='table') }}

with histories as (
    select
        source_name,
        ticket_id,
        max(case when event_type = 'status_change' and is_opening then 1 else 0 end) = 1 as has_history,
        min(case when event_type like 'comment%' then occurred_at end) as first_comment_at,
        {{ zendesk_handed_over_at("event_type = 'status_change'", 'from_value', 'to_value') }} as handed_over_at
    from {{ ref('stg_zendesk_fivetran__conversations') }}
    group by source_name, ticket_id
),

transcripts as (
    select
        source_name,
        ticket_id,
        count(case when is_earlier_reply and not is_context then 1 end) as earlier_reply_count
    from {{ ref('base_zendesk_fivetran__comments') }}
    where is_chat
    group by source_name, ticket_id
),

account_fields as (
    select
        field_values.source_name,
        field_values.ticket_id,
        max(field_values.value_text) as value_text
    from {{ ref('stg_zendesk_fivetran__field_values') }} as field_values
    inner join (
        select distinct fields.source_name, fields.field_id
        from {{ ref('base_zendesk_fivetran__fields') }} as fields
        inner join {{ source('config', 'sources') }} as sources
            on fields.source_name = sources.source_name and fields.zendesk_id = sources.account_id_field
    ) as chosen on field_values.source_name = chosen.source_name and field_values.field_id = chosen.field_id
    group by field_values.source_name, field_values.ticket_id
),

final as (
    select
        tickets.source_name,
        tickets.ticket_id,
        tickets.ticket_id as ticket_number,
        sources.base_url || '/agent/tickets/' || tickets.ticket_id as ticket_url,
        tickets.subject,
        tickets.imported_id,
        -- A closed ticket keeps the custom status that it was solved with.
        case
            when tickets.status = 'closed' then tickets.status
            when tickets.status <> 'deleted' then coalesce(status_names.name, tickets.status)
        end as status_raw,
        nullif(tickets.status, 'deleted') as status_alias,
        brand_names.name as brand,
        form_names.name as form,
        tickets.form_id,
        {{ zendesk_parent_id('tickets') }} as parent_ticket_id,
        tickets.priority as priority_raw,
        tickets.channel as channel_raw,
        tickets.ticket_type as type_raw,
        tickets.requester_id,
        case when tickets.channel = 'email' then tickets.requester_address end as requester_email,
        tickets.assignee_id,
        tickets.group_id as team_id,
        tickets.organization_id,
        account_fields.value_text as account_external_id,
        tickets.created_at,
        tickets.updated_at,
        tickets.is_deleted or coalesce(tickets.status = 'deleted', false) as is_deleted,
        {{ has_internal_channel('tickets.source_name', 'tickets.channel') }} as is_internal,
        histories.has_history,
        histories.first_comment_at <= {{ add_minutes('tickets.created_at', 1) }}
        and case
            when {{ zendesk_chat_predates_ticket('tickets.channel', 'transcripts.earlier_reply_count') }} then false
            when transcripts.ticket_id is not null then true
            else not (coalesce(tickets.from_messaging_channel, false) or {{ zendesk_is_messaging('tickets.channel') }})
        end as has_messages,
        {{ zendesk_handled_by('tickets.support_type', 'histories.handed_over_at') }} as handled_by,
        histories.handed_over_at,
        ratings.rating as csat_raw,
        ratings.score as csat_score,
        ratings.remark as csat_comment,
        ratings.reason as csat_reason,
        ratings.is_offered as is_csat_offered,
        tickets._loaded_at
    from {{ ref('base_zendesk_fivetran__tickets') }} as tickets
    inner join {{ source('config', 'sources') }} as sources on tickets.source_name = sources.source_name
    left join histories on tickets.source_name = histories.source_name and tickets.ticket_id = histories.ticket_id
    left join transcripts on tickets.source_name = transcripts.source_name and tickets.ticket_id = transcripts.ticket_id
    left join account_fields
        on tickets.source_name = account_fields.source_name and tickets.ticket_id = account_fields.ticket_id
    left join {{ ref('base_zendesk_fivetran__ratings') }} as ratings
        on tickets.source_name = ratings.source_name and tickets.ticket_id = ratings.ticket_id
    {% for list_name in ['status', 'brand', 'form'] %}
    left join {{ ref('base_zendesk_fivetran__names') }} as {{ list_name }}_names
        on
            tickets.source_name = {{ list_name }}_names.source_name
            and tickets.{{ list_name }}_id = {{ list_name }}_names.id
            and {{ list_name }}_names.list_name = '{{ list_name }}'
    {% endfor %}
)

{{ conform('tickets', 'final', has=[
    'imported_id', 'handled_by', 'handed_over_at', 'brand', 'form', 'csat_comment', 'csat_reason',
    'form_id', 'parent_ticket_id', 'is_csat_offered',
], lacks=[
    'status_category', 'map_scope', 'priority_from_tags', 'mailbox_id', 'schedule_id',
    'is_spam', 'is_trashed', 'is_escalated_native',
    'vendor_first_response_at', 'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business', 'vendor_first_assigned_at',
    'vendor_first_resolved_at', 'vendor_resolved_at', 'vendor_closed_at', 'vendor_reopen_count', 'vendor_reply_count',
]) }}
