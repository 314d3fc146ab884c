unit_tests:
  - name: each_use_of_an_unmapped_value_is_listed_once
    description: A status that a ticket has left counts. A deleted or excluded ticket does not.
    model: int_unmapped_uses
    given:
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,status_raw,priority_raw,channel_raw,type_raw,is_deleted
          odd,limbo,p0,pigeon,wish,
          moved_on,open,,,,
          deleted,limbo,,,,true
          merged_into_excluded,limbo,,,,
      - input: ref('int_events')
        format: csv
        rows: |
          ticket_pk,from_unmapped_key,to_unmapped_key
          odd,,desk|status|limbo|||
          moved_on,desk|status|limbo|||,
      - input: ref('int_mapped_values')
        format: csv
        rows: |
          value_key,kind,raw_value,is_mapped
          desk|status|open|||,status,open,true
          desk|status|limbo|||,status,limbo,false
          desk|priority|p0|||,priority,p0,false
          desk|channel|pigeon|||,channel,pigeon,false
          desk|type|wish|||,type,wish,false
      - {input: ref('int_clock_terms'), rows: []}
      - input: ref('int_ticket_xref')
        format: csv
        rows: |
          origin_pk,disposition
          odd,live
          merged_into_excluded,excluded
    expect:
      format: csv
      rows: |
        ticket_pk,kind,raw_value,is_counted
        odd,status,limbo,true
        odd,priority,p0,true
        odd,channel,pigeon,true
        odd,type,wish,true
        moved_on,status,limbo,true
        deleted,status,limbo,false
        merged_into_excluded,status,limbo,false
