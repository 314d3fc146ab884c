with final as (
    {{ touched_tickets('freshdesk', {
        'tickets': 'record_id',
        'associations': 'record_id',
        'conversations': 'parent_id',
        'satisfaction_ratings': 'parent_id',
        'survey_responses': 'parent_id',
    }) }}
)

{{ conform('touches', 'final') }}
