models:
  - name: dim_business_calendar
    description: One row for each stretch of a UTC day in which a schedule is open, or is closed.
    columns:
      - name: schedule_pk
        data_type: string
        description: The schedule, as in fct_ticket.
      - name: utc_date
        data_type: date
        description: The UTC day that the stretch lies in.
      - name: starts_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its start.
      - name: ends_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its end, which is the start of the next.
      - name: is_open
        data_type: boolean
        description: The desk is open.
      - name: open_seconds_before
        data_type: bigint
        description: The schedule's open seconds before it. Business time is a difference of these.
      - name: is_unknown
        data_type: boolean
        description: It is open, unless a holiday that the vendor does not place closes it.
      - name: unknown_seconds_before
        data_type: bigint
        description: The seconds of such stretches before it.
