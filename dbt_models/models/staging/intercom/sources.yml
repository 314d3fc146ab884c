# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_intercom
    schema: "{{ var('schema_prefix') }}raw_intercom"
    config: {enabled: "{{ ('intercom' in var('vendors')) | as_bool }}"}
    tables:
      - name: conversations
        description: Conversations, each with its newest 500 parts.
        columns: &envelope
          - {name: source, data_type: text}
          - {name: id, data_type: text}
          - {name: parent_id, data_type: text}
          - {name: source_updated_at, data_type: timestamp}
          - {name: is_deleted, data_type: bool}
          - {name: payload, data_type: text}
          - {name: _digest, data_type: text}
          - {name: _load_id, data_type: text}
          - {name: _loaded_at, data_type: timestamp}
          - {name: _seq, data_type: bigint}
      - name: tickets
        description: Tickets, each with its newest 500 parts.
        columns: *envelope
      - name: parts
        description: Every part ever seen inside a conversation or ticket, with parent_type and parent_id
          added.
        columns: *envelope
      - name: contacts
        description: Users and leads.
        columns: *envelope
      - name: merged_contacts
        description: The contact that a vanished requester went into.
        columns: *envelope
      - name: companies
        description: Customer companies.
        columns: *envelope
      - name: admins
        description: Teammates, and the Operator bot.
        columns: *envelope
      - name: teams
        description: Team inboxes.
        columns: *envelope
      - name: tags
        description: Tags.
        columns: *envelope
      - name: conversation_attributes
        description: Definitions of conversation attributes.
        columns: *envelope
      - name: ticket_types
        description: Ticket types, with their attributes and states.
        columns: *envelope
      - name: office_hours_schedules
        description: Office hours.
        columns: *envelope
      - name: office_hours_exceptions
        description: Each schedule's holidays and special hours.
        columns: *envelope
      - name: me
        description: The token's admin and workspace, by workspace id.
        columns: *envelope
      - name: unread
        description: Records whose messages, history or other children could not be read. Each is tried
          again until it can be.
        columns: *envelope
      - name: export
        description: The rows of imported CSV and Excel exports.
        columns: *envelope
      - name: export_fields
        description: The columns of those exports that are custom fields.
        columns: *envelope
  - name: fivetran_intercom
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'intercom')
      | map(attribute='schema') | first | default('intercom') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'intercom') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'intercom') | map(attribute='name') | join(' ') }}
    tables:
      - {name: conversation_history}
      - {name: conversation_part_history}
      - {name: admin}
      - {name: team}
      - {name: tag}
      - {name: conversation_tag_history}
      - {name: conversation_contact_history}
      - {name: contact_history}
      - {name: contact_company_history}
      - {name: company_history}
      - {name: conversation_part_attachment_history}
      - {name: ticket_history}
      - {name: ticket_part_history}
      - {name: ticket_part_attachment_history}
      - {name: ticket_contact_history}
      - {name: ticket_link_history}
      - {name: ticket_state}
      - {name: ticket_type_history}
      - {name: ticket_type_attribute_history}
      - {name: data_attribute}
  - name: airbyte_intercom
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'intercom')
      | map(attribute='schema') | first | default('intercom') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'intercom')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'intercom') | map(attribute='name') | join(' ') }}
    tables:
      - {name: conversations}
      - {name: conversation_parts}
      - {name: tickets}
      - {name: contacts}
      - {name: companies}
      - {name: admins}
      - {name: teams}
      - {name: tags}
