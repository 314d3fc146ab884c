unit_tests:
  - name: a_ticket_has_holders_only_where_every_change_is_on_record
    description: The history of `short` ends with another team than it has, and that of `gap` misses an assignment.
    model: int_holders
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,source_name,team_id,assignee_id,created_at,updated_at
          moved,desk,2,,2026-11-03 09:00,2026-11-03 12:00
          short,desk,3,,2026-11-03 09:00,2026-11-03 12:00
          gap,desk,,c,2026-11-03 09:00,2026-11-03 12:00
          no_history,desk,1,,2026-11-03 09:00,2026-11-03 12:00
          no_teams,bare,1,a,2026-11-03 09:00,2026-11-03 12:00
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,has_whole_history
          moved,true
          short,true
          gap,true
          no_history,false
          no_teams,true
      - input: ref('int_events')
        format: csv
        rows: |
          ticket_pk,event_type,from_conformed,to_conformed,occurred_at
          moved,team_change,desk_1,desk_2,2026-11-03 10:00
          short,team_change,desk_1,desk_2,2026-11-03 10:00
          gap,assignment_change,,desk_a,2026-11-03 10:00
          gap,assignment_change,desk_b,desk_c,2026-11-03 11:00
      - input: source('config', 'source_lacks')
        format: csv
        rows: |
          source_name,capability
          bare,team_history
      - {input: ref('int_migration_stints'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,event_type,holder,began_at,ended_at
        moved,team_change,desk_1,2026-11-03 09:00,2026-11-03 10:00
        moved,team_change,desk_2,2026-11-03 10:00,9000-01-01
        moved,assignment_change,,2026-11-03 09:00,9000-01-01
        short,assignment_change,,2026-11-03 09:00,9000-01-01
        gap,team_change,,2026-11-03 09:00,9000-01-01
        no_teams,team_change,,2026-11-03 09:00,9000-01-01
        no_teams,assignment_change,bare_a,2026-11-03 09:00,9000-01-01

  - name: each_help_desk_holds_an_imported_ticket_while_it_is_there
    model: int_holders
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,source_name,team_id,created_at
          old_1,old,1,2026-11-03 09:00
          new_1,new,7,2026-11-03 09:00
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,has_whole_history
          new_1,true
      - input: ref('int_migration_stints')
        format: csv
        rows: |
          member_pk,heir_pk,successor_pk,from_at,until_at
          old_1,new_1,new_1,,2026-11-03 11:00
          new_1,new_1,,2026-11-03 11:00,
      - {input: ref('int_events'), rows: []}
      - {input: "source('config', 'source_lacks')", rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,event_type,holder,began_at,ended_at
        new_1,team_change,old_1,2026-11-03 09:00,2026-11-03 11:00
        new_1,team_change,new_7,2026-11-03 11:00,9000-01-01
        new_1,assignment_change,,2026-11-03 09:00,2026-11-03 11:00
        new_1,assignment_change,,2026-11-03 11:00,9000-01-01
