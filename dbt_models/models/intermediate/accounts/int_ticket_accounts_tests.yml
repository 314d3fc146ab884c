unit_tests:
  - name: a_better_tier_wins_and_then_the_organization
    description: An account that was rejected for the organization does not come back through the requester's address.
    model: int_ticket_accounts
    given:
      - input: ref('int_measure_batch')
        rows: [{ticket_pk: same_tier}, {ticket_pk: better_tier}, {ticket_pk: unknown_org}, {ticket_pk: rejected}]
      - input: ref('stored_ticket_states')
        format: csv
        rows: |
          ticket_pk,organization_id,requester_id
          same_tier,west,sam
          better_tier,west,nora
          unknown_org,unknown,sam
          rejected,not_south,sam
      - input: ref('stored_account_xref')
        format: csv
        rows: |
          entity_type,source_id,match_method,tier_order,customer_key,account_key
          organization,west,email_domain,2,WEST,WEST
          organization,unknown,unresolved,,,
          requester,sam,email_domain,2,SOUTH,SOUTH
          requester,nora,external_id,1,NORTH,NORTH
      - input: ref('stored_account_decisions')
        rows: [{entity_type: organization, source_id: not_south, decision: reject, customer_key: SOUTH}]
    expect:
      format: csv
      rows: |
        ticket_pk,account_key,entity_type
        same_tier,WEST,organization
        better_tier,NORTH,requester
        unknown_org,SOUTH,requester

  - name: a_ticket_is_ignored_only_if_nothing_points_to_an_account
    model: int_ticket_accounts
    given:
      - input: ref('int_measure_batch')
        rows: [{ticket_pk: alone}, {ticket_pk: by_org}, {ticket_pk: has_org}, {ticket_pk: has_user}, {ticket_pk: torn}]
      - input: ref('stored_ticket_states')
        format: csv
        rows: |
          ticket_pk,organization_id,requester_id
          alone,,trial
          by_org,supplier,unknown
          has_org,approved,trial
          has_user,supplier,sam
          torn,two_ids,trial
      - input: ref('stored_account_xref')
        format: csv
        rows: |
          entity_type,source_id,match_method,tier_order,customer_key,account_key,is_conflicting
          organization,supplier,ignored,1,,,true
          organization,approved,name_fuzzy,3,WEST,WEST,false
          organization,two_ids,unresolved,1,,,true
          requester,trial,ignored,4,,,false
          requester,sam,email_domain,2,SOUTH,SOUTH,false
      - {input: ref('stored_account_decisions'), rows: []}
    expect:
      format: csv
      rows: |
        ticket_pk,account_key,match_method,entity_type
        alone,,ignored,requester
        by_org,,ignored,organization
        has_org,WEST,name_fuzzy,organization
        has_user,SOUTH,email_domain,requester
