unit_tests:
  - name: &name ignored_tickets_are_counted_beside_the_rate_and_a_minimum_of_zero_always_passes
    model: check_bridge_resolution
    given:
      - input: source('config', 'bridge')
        rows: [{has_accounts: true}]
      - input: source('config', 'checks')
        # A check finds its settings by the model's name, which in a unit test is the test's.
        rows: [{check_name: *name, severity: error, threshold: 0}]
      - input: ref('stored_tickets')
        format: csv
        rows: |
          ticket_pk,source_name,account_pk,account_match_method,status_conformed,handled_by
          a_1,a,WEST,external_id,open,human
          a_2,a,,ignored,open,human
          a_3,a,,ignored,spam,human
          b_1,b,,unresolved,open,human
          c_1,c,,ignored,open,human
    expect:
      format: csv
      rows: |
        source_name,status,value,detail,sample_keys
        ,passed,0.5,1 of 2 tickets have an account; 2 more ignored as not customers,b_1
        a,passed,1.0,1 of 1 tickets have an account; 1 more ignored as not customers,
        b,passed,0.0,0 of 1 tickets have an account,b_1
        c,skipped,,0 of 0 tickets have an account; 1 more ignored as not customers,
