unit_tests:
  - name: a_policy_covers_only_the_metrics_that_the_vendor_has_no_clock_for_unless_it_overrides
    description: >
      A clock that the vendor left open stops with its ticket, unless nothing maps its name. A bot's ticket has no
      clock.
    model: int_clock_terms
    given:
      - input: source('config', 'run')
        rows: [{started_at: "2026-12-01 12:00"}]
      - input: ref('int_ticket_states')
        rows: [{ticket_pk: a, ticket_id: a, status_conformed: resolved}, {ticket_pk: b, ticket_id: b}]
      - input: ref('int_ticket_xref')
        rows: [{origin_pk: a, disposition: live}, {origin_pk: b, disposition: live}]
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by,resolved_at
          a,human,2026-11-03 09:30
          b,bot,
      - input: ref('int_mapped_values')
        rows: [{value_key: desk|sla_metric|reply_time|||, conformed: first_response}]
      - input: ref('int_migrated_sla_clocks')
        format: csv
        rows: |
          ticket_id,clock_id,metric_raw,target_minutes,started_at
          a,1,reply_time,600,2026-11-03 09:00
          a,2,survey_time,60,2026-11-03 09:00
          b,1,reply_time,600,2026-11-03 09:00
      - input: ref('int_policy_clocks')
        format: csv
        rows: |
          ticket_pk,metric,target_minutes,overrides_vendor,stopped_at
          a,first_response,2,true,2026-11-03 09:30
          a,first_response,5,,2026-11-03 09:30
          a,resolution,30,,2026-11-03 09:30
          b,resolution,30,,
      - {input: ref('int_status_periods'), rows: []}
      - {input: ref('int_ticket_gaps'), rows: []}
      - {input: ref('int_events'), rows: []}
      - {input: ref('int_schedule_windows'), rows: []}
      - {input: "source('config', 'sla_policy_values')", rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,metric,basis,target_minutes,stopped_at
        a,first_response,vendor,600,2026-11-03 09:30
        a,first_response,config,2,2026-11-03 09:30
        a,other,vendor,60,
        a,resolution,config,30,2026-11-03 09:30
