unit_tests:
  - name: a_wait_runs_from_the_oldest_unanswered_message_to_the_next_reply
    description: A message that is left on a resolved ticket awaits no reply, and a bot's conversation has no waits.
    model: int_waits
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed,created_at
          a,open,2026-11-03 09:00
          thanked,resolved,2026-11-03 09:00
          never_answered,resolved,2026-11-03 09:00
          unknown,open,2026-11-03 09:00
          bots,open,2026-11-03 09:00
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by,messages_tell,is_resolved,response_clock_started_at,first_response_at,resolved_at
          a,human,true,,2026-11-03 09:00,2026-11-03 09:10,
          thanked,human,true,true,2026-11-03 09:00,2026-11-03 09:10,2026-11-03 14:00
          never_answered,human,true,true,2026-11-03 09:00,,2026-11-03 14:00
          unknown,human,false,,2026-11-03 09:00,,
          bots,bot,true,,2026-11-03 09:00,,
      - input: ref('int_messages')
        format: csv
        rows: |
          ticket_pk,message_number,message_kind,is_first_response,agent_user_pk,occurred_at
          a,1,opening,,,2026-11-03 09:00
          a,2,customer,,,2026-11-03 09:05
          a,3,reply,true,kim,2026-11-03 09:10
          a,4,customer,,,2026-11-03 10:00
          a,5,customer,,,2026-11-03 10:20
          a,6,note,,lee,2026-11-03 10:25
          a,7,reply,,kim,2026-11-03 10:30
          a,8,reply,,lee,2026-11-03 10:35
          a,9,customer,,,2026-11-03 11:00
          a,10,reply,,lee,2026-11-03 13:00
          a,11,customer,,,2026-11-03 15:00
          thanked,1,reply,true,kim,2026-11-03 09:10
          thanked,2,customer,,,2026-11-03 15:00
      - input: ref('int_stays')
        format: csv
        rows: |
          ticket_pk,stay_number,team_pk,taking_team_pk,started_at,ended_at,next_at
          a,1,,one,2026-11-03 09:00,2026-11-03 09:10,2026-11-03 09:10
          a,2,one,,2026-11-03 09:10,2026-11-03 10:30,2026-11-03 10:30
          a,3,two,,2026-11-03 10:30,,9000-01-01
    expect:
      format: csv
      rows: |
        ticket_pk,reply_number,asked_at,replied_at,is_waiting,agent_user_pk,team_pk
        a,1,2026-11-03 09:00,2026-11-03 09:10,false,kim,one
        a,2,2026-11-03 10:00,2026-11-03 10:30,false,kim,one
        a,3,2026-11-03 11:00,2026-11-03 13:00,false,lee,two
        a,4,2026-11-03 15:00,,true,,two
        thanked,1,2026-11-03 09:00,2026-11-03 09:10,false,kim,
        never_answered,1,2026-11-03 09:00,,false,,
