unit_tests:
  - name: a_rule_matches_when_all_of_its_conditions_hold
    description: Two values of one condition are not two conditions, and a rule holds only for its own source.
    model: int_exclusions
    given:
      - input: source('config', 'exclusions')
        format: csv
        rows: |
          rule_number,condition_count,setting,value
          1,2,tags,test
          1,2,tags,qa
          1,2,brands,Acme
          2,1,channels,api
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,source_name
          both,desk
          tags_alone,desk
          second,desk
          elsewhere,other
      - input: ref('int_ticket_traits')
        format: csv
        rows: |
          ticket_pk,setting,value
          both,tags,qa
          both,brands,acme
          both,channels,api
          tags_alone,tags,test
          tags_alone,tags,qa
          second,channels,api
          elsewhere,channels,api
    expect:
      format: csv
      rows: |
        ticket_pk,rule_number
        both,1
        second,2
