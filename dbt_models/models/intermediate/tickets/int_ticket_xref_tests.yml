unit_tests:
  - name: a_chain_of_merges_leads_to_its_end
    model: int_ticket_xref
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,is_deleted,is_internal
          start,,
          middle,true,
          end,,
          deleted,true,
          into_deleted,,
          internal,,true
      - input: ref('int_migration_moves')
        format: csv
        rows: |
          ticket_pk,survivor_pk
          never_loaded,start
          start,middle
          middle,end
          into_deleted,deleted
      - {input: ref('int_exclusions'), rows: []}
    expect:
      format: csv
      rows: |
        origin_pk,disposition,ticket_pk
        never_loaded,merged,end
        start,merged,end
        middle,merged,end
        end,live,end
        deleted,deleted,
        into_deleted,deleted,
        internal,internal,

  - name: the_last_ticket_that_the_vendor_still_holds_replaces_a_deleted_survivor
    description: A loser that its vendor absorbed went with the survivor.
    model: int_ticket_xref
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,is_deleted
          first,
          second,
          third,true
          end,true
          sibling,
          absorbed,
          cycle_a,
          cycle_b,true
          tail,
      - input: ref('int_migration_moves')
        format: csv
        rows: |
          ticket_pk,survivor_pk,keeps_loser,merged_at
          first,second,true,
          second,third,true,
          third,end,true,
          sibling,end,true,
          absorbed,end,false,
          cycle_b,cycle_a,false,2026-11-03 10:00
          cycle_a,cycle_b,false,2026-11-03 11:00
          tail,cycle_b,true,
      - {input: ref('int_exclusions'), rows: []}
    expect:
      format: csv
      rows: |
        origin_pk,disposition,ticket_pk
        first,merged,second
        second,live,second
        third,deleted,
        end,deleted,
        sibling,live,sibling
        absorbed,deleted,
        cycle_a,live,cycle_a
        cycle_b,merged,cycle_a
        tail,merged,cycle_a

  - name: in_a_cycle_the_ticket_that_was_merged_into_last_survives
    model: int_ticket_xref
    given:
      - input: ref('int_ticket_states')
        rows: [{ticket_pk: a}, {ticket_pk: b}, {ticket_pk: tail}]
      - input: ref('int_migration_moves')
        format: csv
        rows: |
          ticket_pk,survivor_pk,merged_at
          tail,a,2026-11-03 09:30
          b,a,2026-11-03 10:00
          a,b,2026-11-03 11:00
      - {input: ref('int_exclusions'), rows: []}
    expect:
      format: csv
      rows: |
        origin_pk,disposition,ticket_pk
        a,merged,b
        b,live,b
        tail,merged,b

  - name: an_excluded_ticket_takes_with_it_what_was_merged_into_it
    description: An imported ticket's original is not judged, since the two are one ticket.
    model: int_ticket_xref
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,is_deleted
          test,
          into_test,
          real,
          test_into_real,
          original,
          deleted_test,true
      - input: ref('int_migration_moves')
        format: csv
        rows: |
          ticket_pk,survivor_pk,is_migration
          into_test,test,
          test_into_real,real,
          original,real,true
      - input: ref('int_exclusions')
        format: csv
        rows: |
          ticket_pk,rule_number
          test,1
          test_into_real,1
          original,1
          deleted_test,1
    expect:
      format: csv
      rows: |
        origin_pk,disposition,ticket_pk
        test,excluded,
        into_test,excluded,
        real,live,real
        test_into_real,excluded,
        original,migrated,real
        deleted_test,deleted,
