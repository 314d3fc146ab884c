{{ config(materialized='view') }}

{% set scores = "when 'great' then 1.0 when 'okay' then 0.5 when 'not_good' then 0.0" %}

with conversations as (
    select * from {{ ref('base_helpscout__conversations') }}
    where {{ in_batch('record_id') }}
),

own_threads as (
    select
        threads.*,
        coalesce(threads.actor_role = 'bot', false) or bots.user_id is not null as is_bots
    from {{ ref('base_helpscout__timeline') }} as threads
    left join ({{ listed_bots() }}) as bots
        on threads.source_name = bots.source_name and threads.actor_id = bots.user_id
    where not threads.is_merged_in
),

timeline as (
    select
        *,
        row_number() over (partition by source_name, ticket_id, has_status order by place desc) as status_from_last,
        -- A rating is of the reply that holds it, so bots and people each have their latest.
        max(case when rating is not null then place end) over (partition by source_name, ticket_id, is_bots)
            as last_rated,
        max(case when states_assignee then place end) over (partition by source_name, ticket_id) as last_assigned
    from own_threads
),

histories as (
    select
        source_name,
        ticket_id,
        min(created_at) as first_at,
        max(created_at) as last_at,
        max(case when status_from_last = 1 then status end) as status,
        max(case when place = last_rated and not is_bots then rating end) as rating,
        max(case when place = last_rated and not is_bots then rating_comment end) as rating_comment,
        max(case when place = last_rated and is_bots then rating end) as bot_rating,
        max(case when place = last_assigned then assignee_id end) as assignee_id,
        max(case when place = last_assigned then team_id end) as team_id,
        count(case when status = 'closed' then 1 end) > 0 as shows_a_close,
        count(case when kind = 'forwardchild' and place_in_kind = 1 then 1 end) > 0 as is_forward,
        max(_loaded_at) as _loaded_at
    from timeline
    group by source_name, ticket_id
),

held as (
    select
        source_name,
        parent_id as ticket_id,
        count(case when kind <> 'lineitem' then 1 end) as message_count
    from {{ ref('base_helpscout__threads') }}
    where not is_deleted and {{ in_batch('parent_id') }}
    group by source_name, parent_id
),

merged as (
    select source_name, ticket_id from {{ ref('stg_helpscout__ticket_ids') }}
),

ids as (
    -- A conversation merged before the first sync is known only by its threads, which need a ticket to belong to.
    select source_name, record_id as ticket_id from conversations
    union distinct
    select merged.source_name, merged.ticket_id
    from merged
    inner join histories on merged.source_name = histories.source_name and merged.ticket_id = histories.ticket_id
),

account_ids as (
    select
        entries.source_name,
        entries.record_id as ticket_id,
        max(coalesce(entries.label, entries.value_text)) as account_external_id
    from {{ ref('base_helpscout__custom_fields') }} as entries
    inner join {{ source('config', 'sources') }} as sources on entries.source_name = sources.source_name
    where
        entries.is_set
        and lower(sources.account_id_field) in (entries.field_id, lower(entries.title))
        and {{ in_batch('entries.record_id', 'entries.source_name') }}
    group by entries.source_name, entries.record_id
),

marked_losers as (
    select distinct source_name, original_id
    from {{ ref('base_helpscout__threads') }}
    where action_type = 'merged' and kind <> 'lineitem' and {{ in_batch('parent_id') }}
),

merge_signs as (
    select source_name, ticket_id, survivor_id, merged_at from {{ ref('stg_helpscout__merges') }}
    union all
    -- A line item tells of a merge even if it does not name the loser.
    select source_name, original_id, parent_id, created_at
    from {{ ref('base_helpscout__threads') }}
    where
        action_type = 'merged' and kind = 'lineitem' and coalesce(original_id, '0') = '0'
        and {{ in_batch('parent_id') }}
),

dated_merges as (
    select
        signs.*,
        conversations.created_at as began_at,
        signs.merged_at as moved_at,
        marked.original_id is not null as is_sorted
    from merge_signs as signs
    left join conversations
        on signs.source_name = conversations.source_name and signs.ticket_id = conversations.record_id
    left join marked_losers as marked on signs.source_name = marked.source_name and signs.ticket_id = marked.original_id
),

mixed as (
    {{ mixed_by_merges(ref('stg_helpscout__conversations'), 'dated_merges') }}
),

joined as (
    select
        ids.source_name,
        ids.ticket_id,
        conversations.ticket_number,
        'https://secure.helpscout.net/conversation/' || ids.ticket_id || '/' || conversations.ticket_number
            as ticket_url,
        conversations.subject,
        case when conversations.record_id is null then histories.status else conversations.status end as status_raw,
        true as priority_from_tags,
        -- Forms and integrations also yield the type email. From a user, the source web is Help Scout's own editor.
        case
            when conversations.kind <> 'email' then conversations.kind
            when conversations.source_type like 'beacon%' then 'beacon'
            when conversations.source_type = 'web' and conversations.source_via = 'customer' then 'web'
            when conversations.source_type in ('api', 'facebook', 'instagram', 'messenger', 'whatsapp', 'sms')
                then conversations.source_type
            else conversations.kind
        end as channel_raw,
        'customer_' || conversations.customer_id as requester_id,
        conversations.customer_email as requester_email,
        -- The connectors leave out a conversation's assignee, which its threads also state.
        case
            when sources.connector in ('airbyte', 'fivetran') then histories.assignee_id
            when teams.team_id is null and conversations.assigned_id not in ('0', '1') then conversations.assigned_id
        end as assignee_id,
        case when sources.connector in ('airbyte', 'fivetran') then histories.team_id else teams.team_id end as team_id,
        conversations.mailbox_id,
        mailboxes.name as mailbox,
        account_ids.account_external_id,
        case when conversations.record_id is null then histories.first_at else conversations.created_at end
            as created_at,
        {{ not_before('coalesce(conversations.source_updated_at, histories.last_at)', 'histories.last_at') }}
            as updated_at,
        conversations.is_deleted and merged.ticket_id is null as is_deleted,
        -- Forwarding starts a second conversation, with the third party as its customer.
        conversations.state = 'draft' or histories.is_forward as is_internal,
        conversations.status = 'spam' as is_spam,
        -- A sync reads threads to their end; saved responses may hold only the newest.
        histories.ticket_id is not null
        and (sources.connector = 'api' or held.message_count >= coalesce(conversations.message_count, 0))
            as has_messages,
        mixed.mixed_reply_at,
        coalesce(mixed.has_mixed_history, false) as has_mixed_history,
        -- It was closed once and is open again, and no thread says so.
        coalesce(
            conversations.status not in ('closed', 'spam') and conversations.closed_at is not null
            and not histories.shows_a_close,
            false
        ) as lacks_a_close,
        handling.handled_by,
        handling.handed_over_at,
        histories.rating as csat_raw,
        case histories.rating {{ scores }} end as csat_score,
        histories.rating_comment as csat_comment,
        case histories.bot_rating {{ scores }} end as bot_csat_score,
        case when conversations.status = 'closed' then conversations.closed_at end as vendor_resolved_at,
        coalesce(conversations._loaded_at, histories._loaded_at) as _loaded_at
    from ids
    inner join {{ source('config', 'sources') }} as sources on ids.source_name = sources.source_name
    left join conversations on ids.source_name = conversations.source_name and ids.ticket_id = conversations.record_id
    {% for name in ['histories', 'held', 'merged', 'mixed', 'account_ids'] %}
    left join {{ name }} on ids.source_name = {{ name }}.source_name and ids.ticket_id = {{ name }}.ticket_id
    {% endfor %}
    left join {{ ref('base_helpscout__ai_handling') }} as handling
        on ids.source_name = handling.source_name and ids.ticket_id = handling.ticket_id
    left join ({{ helpscout_mailboxes() }}) as mailboxes
        on ids.source_name = mailboxes.source_name and conversations.mailbox_id = mailboxes.mailbox_id
    left join {{ ref('stg_helpscout__teams') }} as teams
        on ids.source_name = teams.source_name and conversations.assigned_id = teams.team_id
),

final as (
    select
        *,
        has_messages and not lacks_a_close and not has_mixed_history as has_history
    from joined
)

{{ conform('tickets', 'final', has=[
    'mailbox', 'handled_by', 'handed_over_at', 'mixed_reply_at', 'csat_comment', 'bot_csat_score',
], lacks=[
    'status_alias', 'status_category', 'map_scope', 'priority_raw', 'type_raw', 'organization_id', 'schedule_id',
    'is_trashed', 'is_escalated_native', 'vendor_first_response_at', 'vendor_first_response_minutes_calendar',
    'vendor_first_response_minutes_business', 'vendor_resolution_minutes_calendar',
    'vendor_resolution_minutes_business', 'vendor_first_assigned_at', 'vendor_first_resolved_at', 'vendor_closed_at',
    'vendor_reopen_count', 'vendor_reply_count',
]) }}
