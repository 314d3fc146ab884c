with resynced as (
    {{ resynced_tickets('zendesk') }}
),

comments as (
    {{ fivetran_rows('zendesk', 'ticket_comment', {
        'comment_id': 'id',
        'ticket_id': 'ticket_id',
        'actor_id': 'user_id',
        'is_public': 'public::boolean',
        'body': 'body',
        'occurred_at': 'created::timestamp',
    }) }}
)

select
    resynced.*,
    comments.comment_id,
    comments.actor_id,
    agents.user_id is not null as is_by_agent,
    comments.is_public,
    comments.body,
    comments.occurred_at,
    comments._loaded_at
from comments
inner join resynced on comments.source_name = resynced.source_name and comments.ticket_id = resynced.ticket_id
left join {{ ref('base_zendesk_fivetran__roles') }} as agents
    on comments.source_name = agents.source_name and comments.actor_id = agents.user_id and agents.role = 'agent'
where not comments.is_deleted
