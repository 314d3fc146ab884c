models:
  - name: fct_ticket_assignment
    description: One row for each stay of an unresolved ticket with a team and an assignee.
    columns:
      - name: ticket_pk
        data_type: string
        description: The ticket, in fct_ticket.
      - name: stay_number
        data_type: bigint
        description: Its place among the ticket's stays, from 1.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: team_pk
        data_type: string
        description: The team, in dim_team; null while it had none.
      - name: assignee_user_pk
        data_type: string
        description: The assignee, in dim_user; null while it had none.
      - name: started_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the ticket was created, passed to them or reopened.
      - name: ended_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was passed on or resolved; null while it lasts.
      - name: is_current
        data_type: boolean
        description: The ticket is still with them, and unresolved.
      - name: minutes_calendar
        data_type: bigint
        description: Its length, up to as_of while it lasts.
      - name: minutes_business
        data_type: bigint
        description: The open minutes in that length.
      - name: schedule_pk
        data_type: string
        description: The schedule in force at its end.
