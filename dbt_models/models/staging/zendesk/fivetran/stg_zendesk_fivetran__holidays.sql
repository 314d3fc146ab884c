{{ zendesk_holidays() }}
