{% set measures = ['first_response', 'resolution', 'requester_wait', 'agent_wait', 'on_hold'] %}

with given as (
    select * from {{ ref('base_export__rows') }}
),

threads as (
    select
        source_name,
        ticket_id,
        count(direction) > 0 as is_of_messages,
        -- An export of messages leaves out those from before its period.
        count(case
            when is_first and coalesce(is_first_message, direction <> 'outbound' or reply_time is null) then 1
        end) > 0 as has_first_message,
        count(direction) = count(*) as has_directions,
        max(case when is_first then created_at end) as began_at,
        max(created_at) as last_at,
        max(case when names_requester then requester_id end) as requester_id,
        max(case when names_requester then requester_email end) as requester_email,
        max(case when names_requester then organization_id end) as organization_id,
        max(case when is_first then subject end) as subject,
        max(case when csat_score is not null then created_at end) as rated_at,
        max(_loaded_at) as _loaded_at
    from given
    group by source_name, ticket_id
),

ratings as (
    select
        given.source_name,
        given.ticket_id,
        max(given.csat_raw) as csat_raw,
        max(given.csat_score) as csat_score,
        max(given.rating_comment) as rating_comment
    from given
    inner join threads on given.source_name = threads.source_name and given.ticket_id = threads.ticket_id
    where given.csat_score is not null and coalesce(given.created_at = threads.rated_at, true)
    group by given.source_name, given.ticket_id
),

account_fields as (
    select entries.source_name, entries.ticket_id, max(entries.value_text) as value_text
    from {{ ref('stg_export__field_values') }} as entries
    inner join {{ ref('base_export__names') }} as titles
        on entries.source_name = titles.source_name and titles.kind = 'field' and entries.field_id = titles.party_id
    inner join {{ source('config', 'sources') }} as sources on entries.source_name = sources.source_name
    where lower(sources.account_id_field) in (titles.party_key, lower(titles.party_id))
    group by entries.source_name, entries.ticket_id
),

sites as (
    select
        sources.source_name,
        coalesce(site_urls.value, sources.base_url) as site,
        case sources.vendor
            {% for vendor, traits in export_traits().items() if traits.url %}
            when '{{ vendor }}' then '{{ traits.url }}'
            {% endfor %}
        end as url_pattern,
        sources.vendor in (
            {% for vendor, traits in export_traits().items() if traits.priority_from_tags %}
            '{{ vendor }}'{{ ',' if not loop.last }}
            {% endfor %}
        ) as priority_from_tags
    from {{ source('config', 'sources') }} as sources
    left join {{ source('config', 'source_options') }} as site_urls
        on sources.source_name = site_urls.source_name and site_urls.option_name = 'site_url'
),

mapped_statuses as (
    select distinct source_name, raw_value from {{ ref('int_value_maps') }}
    where kind = 'status'
),

{% set after_creation -%}
    case when {{ minutes('given.@') }} is not null then {{ from_epoch_seconds(
        epoch_seconds('given.created_at') ~ ' + ' ~ as_type('given.@', 'integer')
    ) }} end
{%- endset %}

final as (
    select
        given.source_name,
        given.ticket_id,
        given.ticket_number,
        case
            when sites.site is not null or sites.url_pattern not like '{site}%' then replace(
                replace(replace(sites.url_pattern, '{site}', coalesce(sites.site, '')), '{id}', given.ticket_id),
                '{number}',
                coalesce(given.ticket_number, given.ticket_id)
            )
        end as ticket_url,
        coalesce(threads.subject, given.subject) as subject,
        {% for name in ['status', 'priority', 'channel', 'type'] %}
        coalesce(given.{{ name }}_value, given.{{ name }}_text) as {{ name }}_raw,
        {% endfor %}
        given.status_text as status_alias,
        -- A status that no map knows has resolved the ticket, if the file dates that.
        coalesce(
            given.status_category,
            case
                when mapped_statuses.raw_value is not null then null
                when given.closed_at is not null then 'closed'
                when given.resolved_at is not null then 'resolved'
            end
        ) as status_category,
        sites.priority_from_tags,
        given.brand,
        given.form,
        threads.requester_id,
        threads.requester_email,
        given.assignee_id,
        given.team_id,
        threads.organization_id,
        case when threads.is_of_messages then given.team_id end as mailbox_id,
        coalesce(given.mailbox, case when threads.is_of_messages then coalesce(teams.name, given.team) end) as mailbox,
        given.parent_ticket_id,
        coalesce(account_fields.value_text, given.account_id) as account_external_id,
        case when threads.has_first_message then threads.began_at end as created_at,
        case when threads.is_of_messages then threads.last_at else given.updated_at end as updated_at,
        false as is_deleted,
        {{ has_internal_channel('given.source_name', 'coalesce(given.channel_value, given.channel_text)') }}
        or coalesce(teams.is_internal, false) as is_internal,
        given.status_value = 'deleted' as is_trashed,
        true as is_exported,
        false as has_history,
        threads.has_directions and threads.has_first_message as has_messages,
        case
            when given.ai_agent = 'bot' and (given.first_response_at is not null or given.first_response_time > 0)
                then 'bot_then_human'
            else nullif(given.ai_agent, 'human')
        end as handled_by,
        given.bot_outcome,
        given.bot_csat_score,
        given.is_escalated as is_escalated_native,
        lower(ratings.csat_raw) as csat_raw,
        ratings.csat_score,
        case when ratings.ticket_id is null then given.rating_comment else ratings.rating_comment end as csat_comment,
        case
            when given.csat_score is null then given.is_csat_offered
            when given.rating_offer is not null then true
        end as is_csat_offered,
        coalesce(given.first_response_at, {{ after_creation.replace('@', 'first_response_time') }})
            as vendor_first_response_at,
        {% for measure in measures %}
        {{ minutes('given.' ~ measure ~ '_time') }} as vendor_{{ measure }}_minutes_calendar,
        {{ minutes('given.' ~ measure ~ '_business_time') }} as vendor_{{ measure }}_minutes_business,
        {% endfor %}
        given.first_assigned_at as vendor_first_assigned_at,
        coalesce(
            given.first_resolved_at,
            case when given.reopens = 0 then given.resolved_at end,
            {{ after_creation.replace('@', 'first_resolution_time') }}
        ) as vendor_first_resolved_at,
        coalesce(given.resolved_at, given.closed_at, {{ after_creation.replace('@', 'resolution_time') }})
            as vendor_resolved_at,
        given.closed_at as vendor_closed_at,
        case when given.reopens >= 0 then given.reopens end as vendor_reopen_count,
        case when given.replies >= 0 then given.replies end as vendor_reply_count,
        threads._loaded_at
    from given
    inner join threads on given.source_name = threads.source_name and given.ticket_id = threads.ticket_id
    inner join sites on given.source_name = sites.source_name
    left join ratings on given.source_name = ratings.source_name and given.ticket_id = ratings.ticket_id
    left join ({{ unfiltered_staging('teams', with_exports=false) }}) as teams
        on given.source_name = teams.source_name and given.team_id = teams.team_id
    left join account_fields
        on given.source_name = account_fields.source_name and given.ticket_id = account_fields.ticket_id
    left join mapped_statuses
        on
            given.source_name = mapped_statuses.source_name
            and lower(coalesce(given.status_value, given.status_text)) = mapped_statuses.raw_value
    where given.is_latest
)

{{ conform('tickets', 'final', has=[
    'brand', 'form', 'mailbox', 'parent_ticket_id', 'is_exported', 'handled_by', 'bot_outcome', 'bot_csat_score',
    'csat_comment', 'is_csat_offered',
    'vendor_requester_wait_minutes_calendar', 'vendor_requester_wait_minutes_business',
    'vendor_agent_wait_minutes_calendar', 'vendor_agent_wait_minutes_business',
    'vendor_on_hold_minutes_calendar', 'vendor_on_hold_minutes_business',
], lacks=['map_scope', 'schedule_id', 'is_spam']) }}
