unit_tests:
  - name: a_fields_changes_are_numbered_labelled_and_masked_on_live_tickets
    model: int_field_changes
    given:
      - input: ref('int_ticket_xref')
        rows:
          - {external_id: a, ticket_pk: a, disposition: live}
          - {external_id: merged, ticket_pk: a, disposition: merged}
          - {external_id: erased, ticket_pk: erased, disposition: live}
      - input: source('raw_state', 'erasures')
        rows: [{source: desk, kind: ticket, erased_key: erased}]
      - input: source('config', 'source_options')
        rows: [{option_name: unmasked_field, value: serial}]
      - input: ref('stg_all__fields')
        rows: [{field_id: devices, field_type: multi_select}, {field_id: serial, field_type: text}]
      - input: ref('stg_all__field_options')
        rows:
          - {field_id: devices, option_value: d_w, label: Web}
          - {field_id: devices, option_value: d_i, label: iOS}
      - input: ref('stg_all__field_changes')
        format: csv
        rows: |
          ticket_id,field_id,changed_at,sequence,actor_id,is_opening,from_value,to_value
          a,devices,2026-03-03 09:00,1,,true,,d_w
          a,devices,2026-03-03 10:00,3,8,false,d_w;d_i;d_gone,
          a,devices,2026-03-03 10:00,2,7,false,d_w,d_w;d_i;d_gone
          a,notes,2026-03-03 09:00,1,,true,,
          a,notes,2026-03-03 11:00,4,7,false,4111 1111 1111 1111,one;two
          a,serial,2026-03-03 11:00,5,7,false,,078-05-1120
          a,essay,2026-03-03 12:00,6,7,false,,
          merged,notes,2026-03-03 11:00,1,7,false,,x
          erased,notes,2026-03-03 11:00,1,7,false,,x
    expect:
      format: csv
      rows: |
        ticket_pk,field_id,change_number,actor_user_pk,is_initial,value_text_before,value_text_after
        a,devices,1,,true,,Web
        a,devices,2,desk_7,false,Web,Web; iOS; d_gone
        a,devices,3,desk_8,false,Web; iOS; d_gone,
        a,notes,1,desk_7,false,[card],one;two
        a,serial,1,desk_7,false,,078-05-1120
        a,essay,1,desk_7,false,,
