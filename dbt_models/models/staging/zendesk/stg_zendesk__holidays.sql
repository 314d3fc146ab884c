{{ zendesk_holidays() }}
union all
{{ unread_holidays('zendesk', 'holidays') }}
