unit_tests:
  - name: a_contract_outranks_the_vendor_for_its_account_and_those_below_it
    description: A child's own contract comes first, and one with no target for a metric leaves it to the next.
    model: int_sla_clocks
    given:
      - input: source('config', 'run')
        format: csv
        rows: |
          as_of
          2026-12-01 12:00
      - input: ref('int_measure_batch')
        format: csv
        rows: |
          ticket_pk
          key
          child
          own
          other
      - input: ref('int_ticket_accounts')
        format: csv
        rows: |
          ticket_pk,customer_key
          key,KEY
          child,CHILD
          own,OWN
          other,WEST
      - input: ref('stored_account_ancestors')
        format: csv
        rows: |
          customer_key,ancestor_key,generations
          KEY,KEY,0
          CHILD,CHILD,0
          CHILD,KEY,1
          OWN,OWN,0
          OWN,KEY,1
          WEST,WEST,0
      - input: source('config', 'sla_policy_values')
        format: csv
        rows: |
          policy_number,setting,value
          1,accounts,key
          2,accounts,own
      - input: ref('stored_clock_terms')
        format: csv
        rows: |
          sla_pk,ticket_pk,metric,basis,policy_number,names_accounts,target_minutes
          key_vendor,key,first_response,vendor,,,480
          key_response,key,first_response,config,1,true,60
          key_resolution,key,resolution,config,1,true,
          key_resolution,key,resolution,config,3,false,960
          child_vendor,child,first_response,vendor,,,480
          child_response,child,first_response,config,1,true,60
          own_response,own,first_response,config,1,true,60
          own_response,own,first_response,config,2,true,90
          other_vendor,other,first_response,vendor,,,480
          other_response,other,first_response,config,1,true,60
      - {input: ref('int_batch_schedules'), rows: []}
    expect:
      format: csv
      rows: |
        sla_pk,target_minutes
        key_response,60
        key_resolution,960
        child_response,60
        own_response,90
        other_vendor,480

  - name: a_clock_has_no_schedule_to_count_in_unless_it_is_known_which_hours_count
    model: int_sla_clocks
    given:
      - input: source('config', 'run')
        rows: [{as_of: "2026-12-01 12:00"}]
      - input: ref('int_measure_batch')
        rows: [{ticket_pk: a}]
      - input: ref('stored_clock_terms')
        format: csv
        rows: |
          sla_pk,ticket_pk,basis,is_business_hours,vendor_schedule_pk
          business,a,vendor,true,office
          calendar,a,vendor,false,office
          unknown,a,vendor,,office
      - {input: ref('int_ticket_accounts'), rows: []}
      - {input: "source('config', 'sla_policy_values')", rows: []}
      - {input: ref('int_batch_schedules'), rows: []}
      - {input: ref('stored_account_ancestors'), rows: []}
    expect:
      format: csv
      rows: |
        sla_pk,schedule_pk
        business,office
        calendar,24x7
        unknown,
