unit_tests:
  - name: a_breach_is_that_of_the_team_that_held_the_ticket_up_to_it
    description: With no team until then, it is that of the one that took it in that instant.
    model: int_clock_teams
    given:
      - input: ref('stored_stays')
        format: csv
        rows: |
          ticket_pk,stay_number,team_pk,taking_team_pk,started_at,ended_at,next_at
          a,1,,one,2026-11-03 09:00,2026-11-03 09:10,2026-11-03 09:10
          a,2,one,,2026-11-03 09:10,2026-11-03 10:30,2026-11-03 10:30
          a,3,two,,2026-11-03 10:30,,9000-01-01
      - input: ref('int_measure_batch')
        format: csv
        rows: |
          ticket_pk
          a
      - input: ref('int_ticket_sla')
        format: csv
        rows: |
          sla_pk,ticket_pk,breached_at_utc,stopped_at_utc
          breached_before_the_move,a,2026-11-03 10:00,2026-11-03 11:00
          breached_at_the_move,a,2026-11-03 10:30,
          met,a,,2026-11-03 11:00
          met_by_taking_it,a,,2026-11-03 09:10
          breached_with_no_team,a,2026-11-03 09:05,2026-11-03 11:00
          running,a,,
    expect:
      format: csv
      rows: |
        sla_pk,team_pk
        breached_before_the_move,one
        breached_at_the_move,one
        met,two
        met_by_taking_it,one
        breached_with_no_team,
        running,
