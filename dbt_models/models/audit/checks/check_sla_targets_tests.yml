unit_tests:
  - name: a_policy_that_gives_no_ticket_a_clock_is_named
    description: One with no target is meant to give none, and a source with no tickets has nothing to apply to.
    model: check_sla_targets
    given:
      - input: source('config', 'sla_policies')
        format: csv
        rows: |
          source_name,policy_number,name,first_response_minutes
          desk,1,used,60
          desk,2,unused,60
          desk,3,exempt,
          empty,1,waiting,60
      - input: ref('stored_sla_clocks')
        rows: [{policy_number: 1, target_minutes: 60}]
      - input: ref('stored_tickets')
        rows: [{status_conformed: open, handled_by: human}]
      - {input: "source('config', 'source_lacks')", rows: []}
      - {input: "source('config', 'checks')", rows: []}
    expect:
      rows:
        - {status: failed, detail: "a policy applies to no ticket: 1", sample_keys: "desk: unused"}
