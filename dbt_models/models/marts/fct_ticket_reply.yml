models:
  - name: fct_ticket_reply
    description: One row for each wait of a customer for an answer, whether or not an SLA times it.
    columns:
      - name: ticket_pk
        data_type: string
        description: The ticket, in fct_ticket.
      - name: reply_number
        data_type: bigint
        description: Its place among the ticket's waits. The first response ends number 1.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: asked_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the wait began, which after the first is the oldest unanswered message.
      - name: replied_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When an agent replied; null if none has.
      - name: is_waiting
        data_type: boolean
        description: Nobody has replied, and the ticket is unresolved.
      - name: wait_minutes_calendar
        data_type: bigint
        description: From asked_at_utc to replied_at_utc; null if nobody has replied.
      - name: wait_minutes_business
        data_type: bigint
        description: The open minutes in that time.
      - name: agent_user_pk
        data_type: string
        description: Who replied, in dim_user.
      - name: team_pk
        data_type: string
        description: The team that held the ticket up to the reply or, with no reply, last.
