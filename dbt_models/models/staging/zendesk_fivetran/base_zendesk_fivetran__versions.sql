{{ fivetran_versions('zendesk', {
    'ticket': ['id'],
    'ticket_comment': ['ticket_id', 'user_id'],
    'ticket_field_history': ['ticket_id', 'user_id'],
    'ticket_schedule': ['ticket_id'],
}, roles=ref('base_zendesk_fivetran__roles')) }}
