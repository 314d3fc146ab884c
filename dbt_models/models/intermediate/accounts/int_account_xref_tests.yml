unit_tests:
  - name: the_best_tier_decides_and_a_conflict_in_it_resolves_nothing
    model: int_account_xref
    given:
      - input: ref('int_customers')
        rows: [{customer_key: WEST}, {customer_key: SOUTH}, {customer_key: LABS}]
      - input: ref('int_account_entities')
        format: csv
        rows: |
          entity_type,source_id
          organization,id_over_domain
          organization,domain_over_approval
          organization,approved
          organization,link_over_id
          organization,two_ids
          organization,two_domains
          organization,nothing
      - input: ref('int_account_evidence')
        format: csv
        rows: |
          entity_type,source_id,match_method,tier_order,customer_key
          organization,id_over_domain,external_id,1,WEST
          organization,id_over_domain,email_domain,2,SOUTH
          organization,domain_over_approval,email_domain,2,WEST
          organization,domain_over_approval,name_fuzzy,3,SOUTH
          organization,approved,name_fuzzy,3,SOUTH
          organization,link_over_id,manual,0,LABS
          organization,link_over_id,external_id,1,WEST
          organization,two_ids,external_id,1,WEST
          organization,two_ids,external_id,1,SOUTH
          organization,two_ids,email_domain,2,WEST
          organization,two_domains,email_domain,2,WEST
          organization,two_domains,email_domain,2,SOUTH
      - {input: ref('int_account_decisions'), rows: []}
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,confidence,is_conflicting
        id_over_domain,WEST,external_id,1.0,false
        domain_over_approval,WEST,email_domain,0.8,false
        approved,SOUTH,name_fuzzy,0.6,false
        link_over_id,LABS,manual,0.5,false
        two_ids,,unresolved,0.0,true
        two_domains,,unresolved,0.0,true
        nothing,,unresolved,0.0,false

  - name: an_ignore_gives_way_to_an_account_and_only_its_own_settles_a_conflict
    model: int_account_xref
    given:
      - input: ref('int_customers')
        rows: [{customer_key: WEST}, {customer_key: SOUTH}]
      - input: ref('int_account_entities')
        format: csv
        rows: |
          entity_type,source_id
          requester,ignored
          requester,has_an_id
          requester,conflict
          requester,by_domain
          requester,conflict_by_domain
          organization,linked_and_listed
      - input: ref('int_account_evidence')
        format: csv
        rows: |
          entity_type,source_id,match_method,tier_order,customer_key
          requester,has_an_id,external_id,1,WEST
          requester,has_an_id,ignored,4,
          requester,conflict,external_id,1,WEST
          requester,conflict,external_id,1,SOUTH
          requester,by_domain,ignored,4,
          requester,conflict_by_domain,external_id,1,WEST
          requester,conflict_by_domain,external_id,1,SOUTH
          requester,conflict_by_domain,ignored,4,
          organization,linked_and_listed,manual,2,WEST
          organization,linked_and_listed,email_domain,2,SOUTH
      - input: ref('int_account_decisions')
        format: csv
        rows: |
          entity_type,source_id,decision,reviewed_by
          requester,ignored,ignore,sam
          requester,has_an_id,ignore,sam
          requester,conflict,ignore,sam
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,confidence,reviewed_by
        ignored,,ignored,0.0,sam
        has_an_id,WEST,external_id,1.0,
        conflict,,ignored,0.0,sam
        by_domain,,ignored,0.0,
        conflict_by_domain,,unresolved,0.0,
        linked_and_listed,,unresolved,0.0,
