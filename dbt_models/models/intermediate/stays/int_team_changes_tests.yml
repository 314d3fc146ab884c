unit_tests:
  - name: a_team_change_is_from_one_team_to_another
    description: Getting a first team is none, nor is getting the same one back.
    model: int_team_changes
    given:
      - input: ref('int_holders')
        format: csv
        rows: |
          ticket_pk,member_pk,event_type,is_recorded,holder,began_at,ended_at
          twice,twice,team_change,true,one,2026-11-03 09:00,2026-11-03 10:00
          twice,twice,team_change,true,,2026-11-03 10:00,2026-11-03 11:00
          twice,twice,team_change,true,two,2026-11-03 11:00,2026-11-03 12:00
          twice,twice,team_change,true,one,2026-11-03 12:00,9000-01-01
          back,back,team_change,true,,2026-11-03 09:00,2026-11-03 10:00
          back,back,team_change,true,one,2026-11-03 10:00,2026-11-03 11:00
          back,back,team_change,true,,2026-11-03 11:00,2026-11-03 12:00
          back,back,team_change,true,one,2026-11-03 12:00,9000-01-01
          imported,original,team_change,true,one,2026-11-03 09:00,2026-11-03 10:00
          imported,imported,team_change,true,two,2026-11-03 10:00,9000-01-01
          unknown,unknown,team_change,false,,2026-11-03 09:00,9000-01-01
    expect:
      format: csv
      rows: |
        ticket_pk,team_change_count
        twice,2
        back,0
        imported,0
