{{ config(materialized='table') }}

-- Each ticket's rating: its latest survey answer, else the older kind that the ticket holds, else one saved apart.
with saved as (
    {{ raw_records('zendesk', 'satisfaction_ratings', {
        'verdict': 'score', 'remark': 'comment', 'reason': 'reason',
    }, ticket='parent_id') }}
),

ratings as (
    select source_name, ticket_id, 1 as precedence, record_id, answer_index, rating, category, score, remark, reason
    from {{ ref('base_zendesk__surveys') }}
    union all
    select
        source_name, record_id, 2, record_id, 1, satisfaction, satisfaction, {{ as_type('null', 'float') }},
        satisfaction_comment, satisfaction_reason
    from {{ ref('base_zendesk__tickets') }}
    where satisfaction is not null
    union all
    select source_name, parent_id, 3, record_id, 1, verdict, verdict, {{ as_type('null', 'float') }}, remark, reason
    from saved
    where verdict is not null
)

{{ zendesk_chosen_ratings('ratings', 'precedence, length(record_id) desc, record_id desc, answer_index') }}
