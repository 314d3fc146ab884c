unit_tests:
  - name: one_touch_is_resolved_by_people_with_at_most_one_reply
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_pk,handled_by,is_resolved,agent_reply_count
          no_reply,human,true,0
          one_reply,human,true,1
          two_replies,human,true,2
          unresolved,human,false,0
          unknown,human,true,
          bots,bot,true,0
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,is_one_touch
        no_reply,true
        one_reply,true
        two_replies,false
        unresolved,false
        unknown,
        bots,

  - name: any_breached_clock_breaches_the_ticket
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_pk
          late_next_reply
          met
          no_clock
          in_doubt
          one_without_target
          only_without_target
      - input: ref('int_ticket_sla')
        format: csv
        rows: |
          ticket_pk,metric,is_breached,is_in_doubt
          late_next_reply,first_response,false,false
          late_next_reply,next_response,true,false
          met,first_response,false,false
          in_doubt,first_response,false,false
          in_doubt,resolution,,true
          one_without_target,first_response,false,false
          one_without_target,resolution,,false
          only_without_target,resolution,,false
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,sla_first_response_breached,is_sla_breached
        late_next_reply,false,true
        met,false,false
        no_clock,,
        in_doubt,false,
        one_without_target,false,false
        only_without_target,,

  - name: escalation_lists_the_rules_that_fired_and_is_unknown_where_one_is_in_doubt_or_none_applies
    model: int_tickets
    given:
      - input: source('config', 'escalation_rules')
        rows: [{rule_name: reassigned}, {rule_name: hold_then_reassigned}]
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_pk,source_name,handled_by
          passed,desk,human
          calm,desk,human
          no_history,desk,human
          one_in_doubt,desk,human
          fired_beside_doubt,desk,human
          one_does_not_apply,desk,human
          bots,desk,bot
          no_rules,bare,human
      - input: ref('int_ticket_escalations')
        format: csv
        rows: |
          ticket_pk,rule_name,has_fired,is_in_doubt
          passed,reassigned,true,false
          passed,hold_then_reassigned,true,false
          no_history,reassigned,,false
          no_history,hold_then_reassigned,,false
          one_in_doubt,reassigned,,true
          fired_beside_doubt,reassigned,true,false
          fired_beside_doubt,hold_then_reassigned,,true
          one_does_not_apply,reassigned,,false
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,is_escalated,escalation_reasons
        passed,true,"[hold_then_reassigned, reassigned]"
        calm,false,[]
        one_in_doubt,,
        fired_beside_doubt,true,[reassigned]
        one_does_not_apply,false,[]
        no_history,,
        bots,,
        no_rules,,

  - name: the_first_listed_theme_wins_and_then_the_first_root_by_name
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        rows: [{ticket_pk: listed}, {ticket_pk: rooted}, {ticket_pk: plain}]
      - input: ref('int_measure_batch')
        rows: [{ticket_pk: listed}, {ticket_pk: rooted}, {ticket_pk: plain}]
      - input: ref('stored_tags')
        format: csv
        rows: |
          tag_id,theme,theme_number
          invoice_late,Billing,1
          sso,Access,2
          csv,Product,
          ios,apps,
          vip,,
      - input: ref('stored_ticket_tags')
        format: csv
        rows: |
          ticket_pk,tag_id
          listed,sso
          listed,invoice_late
          listed,ios
          rooted,csv
          rooted,ios
          plain,vip
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,theme
        listed,Billing
        rooted,apps
        plain,

  - name: subjects_and_rating_comments_are_masked
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        rows:
          - {ticket_pk: card, subject: Refund 4111 1111 1111 1111 to bob@example.com or call 06 12 34 56 78}
          - {ticket_pk: erased, subject: "[removed]", csat_comment: "[removed]"}
          - {ticket_pk: rated, csat_comment: Write to bob@example.com}
          - {ticket_pk: none}
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      rows:
        - {ticket_pk: card, subject: "Refund [card] to [email] or call [phone]", csat_comment: null}
        - {ticket_pk: erased, subject: "[removed]", csat_comment: "[removed]"}
        - {ticket_pk: rated, subject: null, csat_comment: "Write to [email]"}
        - {ticket_pk: none, subject: null, csat_comment: null}

  - name: a_rating_alone_tells_of_no_offer_and_the_bots_own_is_apart
    description: A desk that tells only of ratings would otherwise have a response rate of 100%.
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_pk,csat_raw,csat_score,is_csat_offered,bot_outcome,bot_csat_score
          rated,1,0,,,
          answered,good,1,true,,
          ignored,,,true,,
          not_asked,,,false,,
          both,1,0,true,escalated,1
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,csat_score,is_csat_offered,bot_outcome,bot_csat_score
        rated,0,,,
        answered,1,true,,
        ignored,,true,,
        not_asked,,false,,
        both,0,true,escalated,1

  - name: a_parent_is_another_ticket_of_the_source_and_details_are_as_given
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_id,parent_ticket_id,brand,form,mailbox,csat_reason
          71,70,Acme,Fault,Support,Too slow
          70,70,,,,
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        external_id,parent_ticket_pk,brand,form,mailbox,csat_reason
        71,desk_70,Acme,Fault,Support,Too slow
        70,,,,,

  - name: only_an_answered_ticket_has_a_first_response_team
    model: int_tickets
    given:
      - input: ref('int_batch_tickets')
        format: csv
        rows: |
          ticket_pk,team_id,first_response_at,first_wait_team_pk
          moved_on,tier_2,2026-11-05 10:00,desk_tier_1
          waiting,tier_1,,desk_tier_1
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_tags'), rows: []}
      - {input: ref('int_measure_batch'), rows: []}
      - {input: ref('int_ticket_sla'), rows: []}
      - {input: "source('config', 'escalation_rules')", rows: []}
      - {input: ref('int_ticket_escalations'), rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: "source('config', 'run')", rows: []}
      - {input: ref('int_ticket_durations'), rows: []}
      - {input: ref('int_ticket_accounts'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,team_pk,first_response_team_pk
        moved_on,desk_tier_2,desk_tier_1
        waiting,desk_tier_1,
