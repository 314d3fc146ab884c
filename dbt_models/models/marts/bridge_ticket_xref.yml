models:
  - name: bridge_ticket_xref
    description: One row for each ticket id ever loaded, with what became of it.
    columns:
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: external_id
        data_type: string
        description: The vendor's id.
      - name: disposition
        data_type: string
        description: One of live, merged, migrated, deleted, internal and excluded.
      - name: ticket_pk
        data_type: string
        description: The surviving ticket, in fct_ticket; null if there is none.
