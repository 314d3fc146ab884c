unit_tests:
  - name: the_first_policy_whose_conditions_all_hold_wins
    description: Spam has no clock, nor has a ticket that no policy covers.
    model: int_policy_clocks
    given:
      - input: source('config', 'sla_policies')
        format: csv
        rows: |
          policy_number,name,condition_count
          1,urgent,2
          2,standard,1
          3,phone,1
          4,billing,1
      - input: source('config', 'sla_policy_values')
        format: csv
        rows: |
          policy_number,setting,value
          1,priorities,urgent
          1,tags,standard
          2,tags,Standard
          3,channels,sms
          3,channels,phone
          4,teams,billing
      - input: ref('int_teams')
        format: csv
        rows: |
          external_id,name
          30,Billing
      - input: ref('int_ticket_traits')
        format: csv
        rows: |
          ticket_pk,setting,value
          both,tags,standard
          both,channels,phone
          by_tag,tags,standard
          by_channel,channels,phone
          spam,tags,standard
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed,priority_conformed,team_id,created_at
          both,open,urgent,,2026-11-03 09:00
          by_tag,open,normal,,2026-11-03 09:00
          by_channel,open,normal,,2026-11-03 09:00
          by_team,open,normal,30,2026-11-03 09:00
          half_matched,open,urgent,,2026-11-03 09:00
          unmatched,open,high,10,2026-11-03 09:00
          spam,spam,normal,,2026-11-03 09:00
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk
          both
          by_tag
          by_channel
          by_team
          half_matched
          unmatched
          spam
      - {input: ref('int_waits'), rows: []}
      - {input: ref('int_events'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,policy_name
        both,urgent
        by_tag,standard
        by_channel,phone
        by_team,billing

  - name: a_stopped_clock_keeps_the_priority_and_team_that_it_stopped_under
    model: int_policy_clocks
    given:
      - input: source('config', 'sla_policies')
        format: csv
        rows: |
          policy_number,name,condition_count,first_response_minutes
          1,urgent,1,60
          2,billing,1,120
          3,all,0,480
      - input: source('config', 'sla_policy_values')
        format: csv
        rows: |
          policy_number,setting,value
          1,priorities,urgent
          2,teams,30
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed,priority_conformed,team_id
          raised,open,urgent,
          raised_afterwards,open,urgent,
          moved_afterwards,open,normal,10
      - input: ref('int_ticket_traits')
        format: csv
        rows: |
          ticket_pk,setting,value
          raised,priorities,urgent
          raised_afterwards,priorities,urgent
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by
          raised,human
          raised_afterwards,human
          moved_afterwards,human
      - input: ref('int_waits')
        format: csv
        rows: |
          ticket_pk,reply_number,asked_at,replied_at
          raised,1,2026-11-03 09:00,2026-11-03 11:00
          raised_afterwards,1,2026-11-03 09:00,2026-11-03 11:00
          moved_afterwards,1,2026-11-03 09:00,2026-11-03 09:10
      - input: ref('int_events')
        format: csv
        rows: |
          ticket_pk,event_type,from_value,from_conformed,occurred_at
          raised,priority_change,,,2026-11-03 09:10
          raised_afterwards,priority_change,,,2026-11-03 11:30
          moved_afterwards,team_change,30,,2026-11-03 10:00
      - {input: ref('int_teams'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,policy_name,target_minutes,started_at
        raised,urgent,60,2026-11-03 09:00
        raised_afterwards,all,480,2026-11-03 09:00
        moved_afterwards,billing,120,2026-11-03 09:00

  - name: each_wait_has_a_clock_which_a_reply_or_the_resolution_stops
    model: int_policy_clocks
    given:
      - input: source('config', 'sla_policies')
        format: csv
        rows: |
          policy_number,condition_count
          1,0
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed,created_at
          a,resolved,2026-11-03 09:00
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by,is_resolved,resolved_at
          a,human,true,2026-11-03 14:00
      - input: ref('int_waits')
        format: csv
        rows: |
          ticket_pk,reply_number,replies_before,asked_at,replied_at
          a,1,0,2026-11-03 09:00,2026-11-03 09:10
          a,2,1,2026-11-03 10:00,2026-11-03 10:30
          a,3,3,2026-11-03 11:00,
      - {input: "source('config', 'sla_policy_values')", rows: []}
      - {input: ref('int_events'), rows: []}
      - {input: ref('int_teams'), rows: []}
      - {input: ref('int_ticket_traits'), rows: []}
    expect:
      format: csv
      rows: |
        clock_id,metric,started_at,stopped_at
        first_response,first_response,2026-11-03 09:00,2026-11-03 09:10
        next_response_1,next_response,2026-11-03 10:00,2026-11-03 10:30
        next_response_3,next_response,2026-11-03 11:00,2026-11-03 14:00
        resolution,resolution,2026-11-03 09:00,2026-11-03 14:00

  - name: a_first_response_clock_starts_at_the_hand_over
    description: There is none where the hand-over is undated, or is itself the reply.
    model: int_policy_clocks
    given:
      - input: source('config', 'sla_policies')
        format: csv
        rows: |
          policy_number,condition_count
          1,0
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_conformed
          handed_over,open
          taken_over,open
          undated,open
      - input: ref('int_ticket_milestones')
        format: csv
        rows: |
          ticket_pk,handled_by,handed_over_at
          handed_over,bot_then_human,2026-11-03 09:40
          taken_over,bot_then_human,2026-11-03 11:00
          undated,bot_then_human,
      - input: ref('int_waits')
        format: csv
        rows: |
          ticket_pk,reply_number,asked_at,replied_at
          handed_over,1,2026-11-03 09:00,2026-11-03 09:42
          taken_over,1,2026-11-03 09:00,2026-11-03 11:00
          undated,1,2026-11-03 09:00,2026-11-03 11:00
      - {input: "source('config', 'sla_policy_values')", rows: []}
      - {input: ref('int_events'), rows: []}
      - {input: ref('int_teams'), rows: []}
      - {input: ref('int_ticket_traits'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,metric,started_at,stopped_at
        handed_over,first_response,2026-11-03 09:40,2026-11-03 09:42
