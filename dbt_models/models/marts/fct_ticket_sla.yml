models:
  - name: fct_ticket_sla
    description: One row for each SLA clock of a live ticket, from its vendor or from a configured policy.
    columns:
      - name: sla_pk
        data_type: string
        description: The ticket's key and the clock's id.
      - name: ticket_pk
        data_type: string
        description: The live ticket, in fct_ticket.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: metric
        data_type: string
        description: >-
          One of first_response, next_response, resolution, requester_wait, agent_work, periodic_update,
          pausable_update, group_ownership or other.
      - name: metric_raw
        data_type: string
        description: The vendor's name for the clock; null for a configured one.
      - name: basis
        data_type: string
        description: Whose clock it is, vendor or config.
      - name: policy_name
        data_type: string
        description: The policy that set the target, where known.
      - name: target_minutes
        data_type: bigint
        description: The latest target; null where the vendor gives only a deadline or a verdict.
      - name: elapsed_minutes
        data_type: bigint
        description: Time counted up to its stop, or to _as_of, less pauses; null where it cannot be known.
      - name: is_business_hours
        data_type: boolean
        description: It counts only open hours; null where the vendor does not say.
      - name: schedule_pk
        data_type: string
        description: The schedule that it is counted in; 24x7 for calendar time, and null where is_business_hours is.
      - name: started_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its start.
      - name: due_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: >-
          When it reaches its target. While it is paused short of the target, null or the vendor's last deadline.
      - name: stopped_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was fulfilled, or its ticket ended; null while it is open.
      - name: breached_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was breached; its stop or the ticket's last change where the vendor gives only a verdict.
      - name: is_breached
        data_type: boolean
        description: It counted time after it was due, or the vendor says so; null where that cannot be known.
      - name: state
        data_type: string
        description: One of running, paused, met or breached; null for a stopped clock that cannot be judged.
      - name: _loaded_at
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was landed.
      - name: _as_of
        data_type: "{{ var('types')['timestamp'] }}"
        description: The instant at which open clocks were read.
      - name: team_pk
        data_type: string
        description: The team that held the ticket when the clock breached, or else stopped; null until then.
