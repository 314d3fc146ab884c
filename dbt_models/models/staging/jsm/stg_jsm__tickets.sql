{{ config(materialized='view') }}

with from_fields as (
    select
        found.source_name,
        found.record_id,
        min(case when found.purpose = 'organizations' and found.value_index = 1 then found.item_id end)
            as organization_id,
        min(case when found.purpose = 'team' then found.item_id end) as team_id,
        min(case when found.purpose = 'rating' then found.rating end) as rating,
        min(found.request_type_id) as request_type_id,
        {{ string_list(
            'case when lower(sources.account_id_field) in (found.field_id, lower(found.title)) then found.label end',
            'found.label'
        ) }} as account_external_id
    from {{ ref('base_jsm__typed_values') }} as found
    inner join {{ source('config', 'sources') }} as sources on found.source_name = sources.source_name
    where {{ in_batch('found.record_id', 'found.source_name') }}
    group by found.source_name, found.record_id
),

{% for stream in ['channels', 'rating_comments'] %}
synced_{{ stream }} as (
    select source_name, ticket_id, {{ json_document('payload') }} as payload
    from ({{ jsm_synced_property(stream) }}) as synced
    where {{ in_batch('ticket_id') }}
),
{% endfor %}

final as (
    select
        issues.source_name,
        issues.record_id as ticket_id,
        issues.issue_key as ticket_number,
        coalesce(sites.value, nullif(sources.base_url, 'https://api.atlassian.com')) || '/browse/' || issues.issue_key
            as ticket_url,
        issues.summary as subject,
        coalesce(statuses.status_name, issues.status_name) as status_raw,
        issues.status_id as status_alias,
        {{ jsm_category('issues.category_key') }} as status_category,
        issues.project_id as map_scope,
        issues.priority as priority_raw,
        coalesce(issues.channel, channels.channel) as channel_raw,
        issues.issue_type as type_raw,
        request_types.name as form,
        coalesce(from_fields.request_type_id, issues.request_type_id) as form_id,
        projects.name as mailbox,
        issues.parent_ticket_id,
        issues.reporter_id as requester_id,
        issues.reporter_email as requester_email,
        issues.assignee_id,
        from_fields.team_id,
        from_fields.organization_id,
        issues.project_id as mailbox_id,
        from_fields.account_external_id,
        issues.created_at,
        issues.source_updated_at as updated_at,
        issues.is_deleted,
        coverage.has_history,
        coverage.has_messages,
        from_fields.rating as csat_raw,
        case when from_fields.rating between 1 and 5 then (from_fields.rating - 1) / 4.0 end as csat_score,
        nullif(coalesce(issues.rating_comment, remarks.remark), '') as csat_comment,
        -- A workflow can reach a done status without setting a resolution.
        coalesce(
            issues.resolved_at,
            case when {{ jsm_category('issues.category_key') }} = 'resolved' then issues.category_changed_at end
        ) as vendor_resolved_at,
        issues._loaded_at
    from {{ ref('base_jsm__issues') }} as issues
    inner join {{ source('config', 'sources') }} as sources on issues.source_name = sources.source_name
    left join {{ ref('base_jsm__coverage') }} as coverage
        on issues.source_name = coverage.source_name and issues.record_id = coverage.ticket_id
    left join {{ ref('base_jsm__statuses') }} as statuses
        on issues.source_name = statuses.source_name and issues.status_id = statuses.status_id
    left join from_fields on issues.source_name = from_fields.source_name and issues.record_id = from_fields.record_id
    left join {{ ref('base_jsm__names') }} as projects
        on issues.source_name = projects.source_name and projects.kind = 'project' and issues.project_id = projects.id
    left join {{ ref('base_jsm__names') }} as request_types
        on
            issues.source_name = request_types.source_name
            and request_types.kind = 'request_type'
            and coalesce(from_fields.request_type_id, issues.request_type_id) = request_types.id
    left join ({{ parse_json('synced_channels', 'payload', {'channel': 'value.value'}) }}) as channels
        on issues.source_name = channels.source_name and issues.record_id = channels.ticket_id
    left join ({{ parse_json('synced_rating_comments', 'payload', {'remark': 'value.comment'}) }}) as remarks
        on issues.source_name = remarks.source_name and issues.record_id = remarks.ticket_id
    left join {{ source('config', 'source_options') }} as sites
        on issues.source_name = sites.source_name and sites.option_name = 'site_url'
    where {{ in_batch('issues.record_id', 'issues.source_name') }}
)

{{ conform('tickets', 'final', has=['form', 'form_id', 'mailbox', 'parent_ticket_id', 'csat_comment'], lacks=[
    'priority_from_tags', 'schedule_id', 'is_internal', 'is_spam', 'is_trashed', 'is_escalated_native',
    'vendor_first_response_at', 'vendor_first_response_minutes_calendar', 'vendor_first_response_minutes_business',
    'vendor_resolution_minutes_calendar', 'vendor_resolution_minutes_business', 'vendor_first_assigned_at',
    'vendor_first_resolved_at', 'vendor_closed_at', 'vendor_reopen_count', 'vendor_reply_count',
]) }}
