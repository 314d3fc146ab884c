{{ config(materialized='view') }}

with tickets as (
    select * from {{ ref('base_hubspot__tickets') }}
    where {{ in_batch('record_id') }}
),

links as (
    select * from {{ ref('base_hubspot__links') }}
),

thread_versions as (
    select
        links.source_name,
        links.ticket_id,
        versions.record_id,
        versions.payload,
        row_number() over (
            partition by links.source_name, links.ticket_id, versions.record_id order by versions._seq desc
        ) as newest
    from ({{ raw_versions('hubspot', 'threads') }}) as versions
    inner join links
        on versions.source_name = links.source_name and links.kind = 'threads' and versions.record_id = links.object_id
),

threads as (
    select source_name, ticket_id, record_id, is_spam, contact_id, inbox_id
    from ({{ parse_json('(select * from thread_versions where newest = 1)', 'payload', {
        'is_spam': 'spam::boolean',
        'contact_id': 'associatedContactId',
        'inbox_id': 'inboxId',
    }) }}) as parsed
),

first_threads as (
    select
        threads.*,
        threads.record_id = tickets.thread_id as is_origin,
        min(case when threads.is_spam then 1 else 0 end) over (partition by threads.source_name, threads.ticket_id) = 1
            as all_are_spam,
        row_number() over (
            partition by threads.source_name, threads.ticket_id
            order by
                case when threads.record_id = tickets.thread_id then 1 else 2 end,
                length(threads.record_id),
                threads.record_id
        ) as place
    from threads
    inner join tickets on threads.source_name = tickets.source_name and threads.ticket_id = tickets.record_id
),

ranked_parties as (
    -- No contact is marked as the requester. A survivor also has its losers' companies, so only its primary counts.
    select
        links.source_name,
        links.ticket_id,
        links.kind,
        links.object_id,
        row_number() over (
            partition by links.source_name, links.ticket_id, links.kind
            order by
                case
                    when links.kind = 'companies' and links.object_id = tickets.primary_company_id then 0
                    when links.kind = 'companies' then case when links.is_primary then 1 else 2 end
                    when links.object_id = threads.contact_id and threads.is_origin then 1
                    when links.object_id = tickets.creator_id then 2
                    when links.object_id = threads.contact_id then 3
                    else 4
                end,
                links.link_order,
                links.object_id
        ) as place
    from links
    inner join tickets on links.source_name = tickets.source_name and links.ticket_id = tickets.record_id
    left join first_threads as threads
        on links.source_name = threads.source_name and links.ticket_id = threads.ticket_id and threads.place = 1
    where links.kind = 'contacts' or (links.kind = 'companies' and (links.is_primary or tickets.merged_ids is null))
),

parties as (
    select
        source_name,
        ticket_id,
        max(case when kind = 'contacts' then object_id end) as contact_id,
        max(case when kind = 'companies' then object_id end) as company_id
    from ranked_parties
    where place = 1
    group by source_name, ticket_id
),

written as (
    select
        links.source_name,
        links.ticket_id,
        min(case when not (messages.is_incoming or messages.is_forwarded) then messages.occurred_at end)
            as first_sent_at,
        count(messages.is_incoming) as message_count,
        count(case when messages.kind = 'threads' then 1 end) as thread_message_count
    from links
    inner join {{ ref('base_hubspot__messages') }} as messages
        on
            links.source_name = messages.source_name
            and links.kind = messages.kind
            and links.object_id = messages.object_id
    where messages.event_type is not null
    group by links.source_name, links.ticket_id
),

gaps as (
    select distinct source_name, record_id from {{ ref('base_hubspot__history') }}
    where follows_gap and property_name in ('hs_pipeline_stage', 'hubspot_owner_id') and {{ in_batch('record_id') }}
),

holders as (
    select
        source_name,
        record_id,
        count(case when property_name = 'hubspot_owner_id' then 1 end) as owner_count,
        count(case when property_name = 'hubspot_team_id' then 1 end) as team_count,
        count(case when follows_gap then 1 end) as gap_count
    from {{ ref('base_hubspot__history') }}
    where property_name in ('hubspot_owner_id', 'hubspot_team_id') and {{ in_batch('record_id') }}
    group by source_name, record_id
),

unplaced as (
    -- The thread that a ticket began with is known to be its own. Any other thread or e-mail may have been moved.
    select
        comments.*,
        false as is_opening
    from {{ ref('base_hubspot__comments') }} as comments
    left join tickets
        on
            comments.source_name = tickets.source_name
            and comments.kind = 'threads'
            and comments.object_id = tickets.thread_id
    where tickets.record_id is null
),

dated_merges as (
    select
        merged.*,
        tickets.created_at as began_at,
        merged.merged_at as moved_at,
        false as is_sorted
    from {{ ref('stg_hubspot__merges') }} as merged
    left join tickets on merged.source_name = tickets.source_name and merged.ticket_id = tickets.record_id
),

mixed as (
    {{ mixed_by_merges('unplaced', 'dated_merges') }}
),

final as (
    select
        tickets.source_name,
        tickets.record_id as ticket_id,
        tickets.record_id as ticket_number,
        coalesce(tickets.url, facts.url_prefix || tickets.record_id) as ticket_url,
        tickets.subject,
        coalesce(stages.status_raw, tickets.stage_id) as status_raw,
        stages.status_alias,
        stages.status_category,
        tickets.pipeline_id as map_scope,
        tickets.priority as priority_raw,
        tickets.channel as channel_raw,
        coalesce(categories.category, tickets.category) as type_raw,
        brands.name as brand,
        pipelines.name as form,
        tickets.pipeline_id as form_id,
        inboxes.name as mailbox,
        'V-' || coalesce(parties.contact_id, threads.contact_id) as requester_id,
        tickets.owner_id as assignee_id,
        tickets.team_id,
        parties.company_id as organization_id,
        coalesce(tickets.inbox_id, threads.inbox_id) as mailbox_id,
        {{ json_text(json_member('tickets.properties', 'sources.account_id_field')) }} as account_external_id,
        tickets.created_at,
        tickets.source_updated_at as updated_at,
        tickets.is_deleted,
        threads.all_are_spam or (threads.is_origin and threads.is_spam) as is_spam,
        first_stages.occurred_at <= {{ add_minutes('tickets.created_at', 1) }} and gaps.record_id is null
            as has_history,
        -- An owner or a team that was ever set has a revision.
        coalesce(holders.gap_count, 0) > 0
        or (tickets.owner_id is not null and coalesce(holders.owner_count, 0) = 0)
        or (tickets.team_id is not null and coalesce(holders.team_count, 0) = 0) as is_holder_untracked,
        nullif(tickets.ai_status, 'NONE') as bot_outcome,
        handling.handled_by,
        handling.handed_over_at,
        -- Messages are missing if HubSpot knows of a response from before any that was loaded, or if the ticket
        -- came from a thread that was not.
        case
            when in_doubt.ticket_id is not null then false
            -- A connector may sync logged e-mails and no threads, and those e-mails are only part of a conversation.
            when
                sources.connector in ('airbyte', 'fivetran')
                and (coalesce(tickets.thread_id, threads.record_id) is not null or tickets.first_message_at is not null)
                and coalesce(written.thread_message_count, 0) = 0
                then false
            when tickets.first_response_at is not null
                then written.first_sent_at <= {{ add_minutes('tickets.first_response_at', 1) }}
            when tickets.thread_id is not null or threads.record_id is not null then written.message_count > 0
            else facts.has_messages
        end as has_messages,
        mixed.mixed_reply_at,
        tickets.rating as csat_raw,
        case when not facts.has_other_scale then {{ try_parse('tickets.rating', 'float') }} / 2 end as csat_score,
        tickets.rating_comment as csat_comment,
        -- The first message of an outbound ticket answers nobody.
        {% for name, figure in [
            ('at', 'tickets.first_response_at'),
            ('minutes_calendar', minutes(seconds_between('tickets.created_at', 'tickets.first_response_at'))),
            ('minutes_business', minutes('tickets.first_response_business_ms / 1000')),
        ] %}
        case when not coalesce(tickets.is_outbound, false) then {{ figure }} end as vendor_first_response_{{ name }},
        {% endfor %}
        {{ minutes('tickets.close_ms / 1000') }} as vendor_resolution_minutes_calendar,
        {{ minutes('tickets.close_business_ms / 1000') }} as vendor_resolution_minutes_business,
        coalesce(tickets.closed_at, tickets.last_closed_at) as vendor_resolved_at,
        tickets.closed_at as vendor_closed_at,
        tickets._loaded_at
    from tickets
    inner join {{ source('config', 'sources') }} as sources on tickets.source_name = sources.source_name
    inner join {{ ref('base_hubspot__source_facts') }} as facts on tickets.source_name = facts.source_name
    left join {{ ref('base_hubspot__stages') }} as stages
        on tickets.source_name = stages.source_name and tickets.stage_id = stages.stage_id
    left join {{ ref('base_hubspot__history') }} as first_stages
        on
            tickets.source_name = first_stages.source_name
            and tickets.record_id = first_stages.record_id
            and first_stages.property_name = 'hs_pipeline_stage'
            and first_stages.revision_number = 1
    left join first_threads as threads
        on tickets.source_name = threads.source_name and tickets.record_id = threads.ticket_id and threads.place = 1
    left join parties on tickets.source_name = parties.source_name and tickets.record_id = parties.ticket_id
    left join written on tickets.source_name = written.source_name and tickets.record_id = written.ticket_id
    left join ({{ tickets_in_doubt(ref('base_hubspot__misdirected')) }}) as in_doubt
        on tickets.source_name = in_doubt.source_name and tickets.record_id = in_doubt.ticket_id
    left join mixed on tickets.source_name = mixed.source_name and tickets.record_id = mixed.ticket_id
    left join gaps on tickets.source_name = gaps.source_name and tickets.record_id = gaps.record_id
    left join holders on tickets.source_name = holders.source_name and tickets.record_id = holders.record_id
    {% for kind, id in [
        ('pipelines', 'tickets.pipeline_id'),
        ('inboxes', 'coalesce(tickets.inbox_id, threads.inbox_id)'),
        ('brands', regex_replace('tickets.brand_ids', ';.*$', "''")),
    ] %}
    left join {{ ref('base_hubspot__names') }} as {{ kind }}
        on tickets.source_name = {{ kind }}.source_name and {{ kind }}.kind = '{{ kind }}' and {{ id }} = {{ kind }}.id
    {% endfor %}
    left join {{ ref('base_hubspot__categories') }} as categories
        on tickets.source_name = categories.source_name and tickets.record_id = categories.ticket_id
    left join {{ ref('base_hubspot__handling') }} as handling
        on tickets.source_name = handling.source_name and tickets.record_id = handling.ticket_id
)

{{ conform('tickets', 'final', has=[
    'handled_by', 'handed_over_at', 'mixed_reply_at', 'brand', 'form', 'form_id', 'mailbox', 'csat_comment',
    'bot_outcome', 'is_holder_untracked',
], lacks=[
    'priority_from_tags', 'requester_email', 'schedule_id', 'is_internal', 'is_trashed', 'is_escalated_native',
    'vendor_first_assigned_at', 'vendor_first_resolved_at', 'vendor_reopen_count', 'vendor_reply_count',
]) }}
