models:
  - name: fct_ticket_status_period
    description: One row for each stay of a live ticket in a status.
    columns:
      - name: ticket_pk
        data_type: string
        description: The ticket, in fct_ticket.
      - name: period_number
        data_type: bigint
        description: Its place among the ticket's periods, from 1.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: status_raw
        data_type: string
        description: The vendor's status, where it is on record.
      - name: status_conformed
        data_type: string
        description: The conformed status.
      - name: started_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the ticket entered the status.
      - name: ended_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it left; null for the present status.
      - name: is_current
        data_type: boolean
        description: The ticket is still in it.
      - name: minutes_calendar
        data_type: bigint
        description: Its length, up to as_of while it lasts; null where the ticket's history is not whole.
      - name: minutes_business
        data_type: bigint
        description: The open minutes in that length.
      - name: schedule_pk
        data_type: string
        description: The schedule in force at its end.
      - name: is_inferred
        data_type: boolean
        description: The move into it is not on record, so its start or status is approximate.
