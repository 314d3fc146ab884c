unit_tests:
  - name: a_stay_ends_with_a_new_team_a_new_assignee_or_a_resolution
    description: A change of status alone ends none. Spam has none.
    model: int_stays
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed
          a,open
          born_solved,resolved
          taken,resolved
          spam,spam
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by
          a,human
          born_solved,human
          taken,human
          spam,human
      - input: ref('int_status_periods')
        format: csv
        rows: |
          ticket_pk,period_number,status_conformed,started_at,ended_at
          a,1,new,2026-11-03 09:00,2026-11-03 09:30
          a,2,open,2026-11-03 09:30,2026-11-03 12:00
          a,3,resolved,2026-11-03 12:00,2026-11-03 14:00
          a,4,open,2026-11-03 14:00,
          born_solved,1,resolved,2026-11-03 09:00,
          taken,1,new,2026-11-03 09:00,2026-11-03 10:00
          taken,2,resolved,2026-11-03 10:00,
          spam,1,new,2026-11-03 09:00,2026-11-03 10:00
      - input: ref('int_holders')
        format: csv
        rows: |
          ticket_pk,event_type,holder,began_at,ended_at
          a,team_change,one,2026-11-03 09:00,2026-11-03 11:00
          a,team_change,two,2026-11-03 11:00,9000-01-01
          a,assignment_change,,2026-11-03 09:00,2026-11-03 10:00
          a,assignment_change,kim,2026-11-03 10:00,2026-11-03 11:00
          a,assignment_change,lee,2026-11-03 11:00,9000-01-01
          born_solved,team_change,one,2026-11-03 09:00,9000-01-01
          born_solved,assignment_change,kim,2026-11-03 09:00,9000-01-01
          taken,team_change,,2026-11-03 09:00,2026-11-03 10:00
          taken,team_change,one,2026-11-03 10:00,9000-01-01
          taken,assignment_change,,2026-11-03 09:00,9000-01-01
          spam,team_change,,2026-11-03 09:00,9000-01-01
          spam,assignment_change,,2026-11-03 09:00,9000-01-01
    expect:
      format: csv
      rows: |
        ticket_pk,stay_number,team_pk,assignee_user_pk,started_at,ended_at,next_at,taking_team_pk
        a,1,one,,2026-11-03 09:00,2026-11-03 10:00,2026-11-03 10:00,
        a,2,one,kim,2026-11-03 10:00,2026-11-03 11:00,2026-11-03 11:00,
        a,3,two,lee,2026-11-03 11:00,2026-11-03 12:00,2026-11-03 14:00,
        a,4,two,lee,2026-11-03 14:00,,9000-01-01,
        born_solved,1,one,kim,2026-11-03 09:00,2026-11-03 09:00,9000-01-01,
        taken,1,,,2026-11-03 09:00,2026-11-03 10:00,9000-01-01,one
