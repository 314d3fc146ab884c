unit_tests:
  - name: a_long_id_matches_in_any_letter_case_and_a_short_one_only_in_its_own
    model: int_account_evidence
    given:
      - input: ref('int_customer_clues')
        format: csv
        rows: |
          kind,clue,customer_key
          id,001b0000006vm9riac,NORTH
          id,001B0000006Vm9r,NORTH
          id,001B0000006vm9r,LOWER_NORTH
      - input: ref('int_account_entities')
        rows:
          - {source_id: padded, account_external_id: " 001B0000006Vm9rIAC "}
          - {source_id: upper_case, account_external_id: 001B0000006VM9RIAC}
          - {source_id: short, account_external_id: 001B0000006Vm9r}
          - {source_id: short_in_other_case, account_external_id: 001B0000006vm9r}
          - {source_id: unknown, account_external_id: 001B0000000XXXX}
      - {input: ref('int_account_decisions'), rows: []}
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,tier_order
        padded,NORTH,external_id,1
        upper_case,NORTH,external_id,1
        short,NORTH,external_id,1
        short_in_other_case,LOWER_NORTH,external_id,1

  - name: the_longest_parent_domain_decides_even_if_it_identifies_nobody
    model: int_account_evidence
    given:
      - input: ref('int_customer_clues')
        format: csv
        rows: |
          kind,clue,customer_key
          domain,north.example,NORTH
          domain,labs.north.example,LABS
          domain,shared.north.example,
      - input: ref('int_account_entities')
        format: csv
        rows: |
          source_id,domains
          web_address,WWW.North.example
          parent,mail.eu.north.example
          longest_parent,x.labs.north.example
          no_parent,farnorth.example
          shared,shared.north.example
      - {input: ref('int_account_decisions'), rows: []}
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,tier_order
        web_address,NORTH,email_domain,2
        parent,NORTH,email_domain,2
        longest_parent,LABS,email_domain,2

  - name: a_rejection_removes_evidence_and_a_link_or_approval_adds_it
    model: int_account_evidence
    given:
      - input: ref('int_customer_clues')
        rows: [{kind: domain, clue: west.example, customer_key: WEST}]
      - input: ref('int_account_entities')
        format: csv
        rows: |
          entity_type,source_id,domains
          organization,rejected,west.example
          organization,rejected_another,west.example
      - input: ref('int_account_decisions')
        format: csv
        rows: |
          entity_type,source_id,decision,customer_key
          organization,rejected,reject,WEST
          organization,rejected_another,reject,SOUTH
          organization,approved,approve,SOUTH
          organization,linked,link,LABS
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,tier_order
        rejected_another,WEST,email_domain,2
        approved,SOUTH,name_fuzzy,3
        linked,LABS,manual,0

  - name: a_decision_on_a_domain_covers_its_subdomains_in_its_own_source
    description: A link counts as a domain that the account lists. An ignore reaches requesters, not organizations.
    model: int_account_evidence
    given:
      - input: ref('int_customer_clues')
        format: csv
        rows: |
          kind,clue,customer_key
          domain,shared.example,
          domain,labs.shared.example,LABS
          domain,west.example,WEST
          domain,gmail.com,
      - input: ref('int_account_entities')
        format: csv
        rows: |
          source_name,entity_type,source_id,domains
          desk,organization,linked,shared.example
          desk,requester,below_linked,eu.shared.example
          desk,requester,longer_listed,labs.shared.example
          desk,requester,rejected,old.west.example
          desk,requester,rejected_another,west.example
          desk,requester,ignored,gmail.com
          desk,organization,lists_ignored,gmail.com
          other,requester,other_source,gmail.com
      - input: ref('int_account_decisions')
        format: csv
        rows: |
          source_name,entity_type,source_id,decision,customer_key
          desk,domain,shared.example,link,SOUTH
          desk,domain,old.west.example,reject,WEST
          desk,domain,west.example,reject,SOUTH
          desk,domain,gmail.com,ignore,
    expect:
      format: csv
      rows: |
        source_id,customer_key,match_method,tier_order,evidence
        linked,SOUTH,manual,2,shared.example
        below_linked,SOUTH,manual,2,shared.example
        longer_listed,LABS,email_domain,2,labs.shared.example
        rejected_another,WEST,email_domain,2,west.example
        ignored,,ignored,4,gmail.com
