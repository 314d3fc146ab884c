with final as (
    {{ zendesk_schedule_periods() }}
)

{{ conform('schedules', 'final', has=['added_at']) }}
