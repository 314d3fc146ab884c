models:
  - name: fct_ticket_field_change
    description: One row for each change of a live ticket's custom field, where the vendor keeps that history.
    columns:
      - name: ticket_pk
        data_type: string
        description: The ticket, in fct_ticket.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: field_id
        data_type: string
        description: With source_name, the field in dim_custom_field.
      - name: column_name
        data_type: string
        description: The field's column name.
      - name: change_number
        data_type: "{{ var('types')['integer'] }}"
        description: Its place among the changes of this field on this ticket, from 1.
      - name: changed_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was made.
      - name: actor_user_pk
        data_type: string
        description: Who made it, in dim_user. Null where the vendor names nobody.
      - name: from_value
        data_type: string
        description: The earlier value, labelled and masked. Null if it was empty, or the vendor does not say.
      - name: to_value
        data_type: string
        description: The new value, likewise.
      - name: is_initial
        data_type: boolean
        description: It is the value that the ticket was created with. Only Zendesk and HubSpot record those.
