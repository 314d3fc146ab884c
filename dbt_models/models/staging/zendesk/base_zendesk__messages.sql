-- The messages of messaging and chat tickets, which are not comments. They come from the conversation log or, for a
-- ticket that has none, from the history that each chat keeps in the audit of its start.
with logged as (
    select * from ({{ raw_records('zendesk', 'conversation_log', {
        'event_id': 'id',
        'entry_type': 'type',
        'author_type': 'author.type',
        'author_id': 'author.zen:support:user_id',
        'body': 'content.text',
        'sent_at': 'created_at::timestamp',
    }, ticket='parent_id') }}) as records
    where entry_type = 'Messaging::ConversationMessage'
),

chats as (
    select audits.source_name, audits.ticket_id, audits.child_id, audits._loaded_at, audits.chat_history
    from {{ ref('base_zendesk__ticket_audits') }} as audits
    left join (select distinct source_name, parent_id from logged) as logs
        on audits.source_name = logs.source_name and audits.ticket_id = logs.parent_id
    where audits.child_type = 'ChatStartedEvent' and logs.parent_id is null
),

entries as (
    {{ parse_json('(' ~ json_elements('chats', 'chat_history', 'entry') ~ ')', 'entry', {
        'entry_type': 'type',
        'message_id': 'message_id',
        'author_type': 'actor_type',
        'author_id': 'actor_id',
        'body': 'message',
        'sent_through': 'original_message.source.type',
        'sent_at': 'timestamp::epoch_millis',
    }) }}
),

said as (
    select
        source_name, parent_id as ticket_id, event_id, sent_at, author_type, author_id, body, _loaded_at,
        {{ as_type('null', 'text') }} as sent_through,
        true as is_logged
    from logged
    union all
    select
        source_name,
        ticket_id,
        coalesce(message_id, child_id || '_' || {{ as_type('entry_index', 'text') }}),
        sent_at,
        author_type,
        author_id,
        body,
        _loaded_at,
        sent_through,
        false
    from entries
    where entry_type in ('ChatMessage', 'ChatFileAttachment')
),

voiced as (
    select
        *,
        case
            when author_type in ('user', 'end-user') then 'customer'
            else coalesce({{ zendesk_chat_machine('author_id', 'sent_through') }}, case
                when author_type in ('bot', 'system') then 'bot'
                -- Only the log is known to tell bots from agents. Otherwise the author's own role decides.
                when author_type = 'agent' and is_logged then 'agent'
            end)
        end as actor_role
    from said
)

select
    voiced.source_name,
    voiced.ticket_id,
    voiced.event_id,
    voiced.sent_at as occurred_at,
    {{ zendesk_chat_user_id('voiced.author_id') }} as actor_id,
    voiced.actor_role,
    voiced.body,
    voiced.is_logged,
    -- A conversation outlasts its tickets, so what an agent wrote before this one was made is no reply on it.
    coalesce(voiced.actor_role, 'agent') = 'agent'
    and {{ predates('voiced.sent_at', 'tickets.created_at') }} as is_earlier_reply,
    voiced._loaded_at
from voiced
inner join {{ ref('base_zendesk__tickets') }} as tickets
    on voiced.source_name = tickets.source_name and voiced.ticket_id = tickets.record_id
