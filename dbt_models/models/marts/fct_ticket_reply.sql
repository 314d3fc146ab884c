{{ ticket_replies(published('stored_tickets'), published('stored_later_waits')) }}
