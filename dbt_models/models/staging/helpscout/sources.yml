# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_helpscout
    schema: "{{ var('schema_prefix') }}raw_helpscout"
    config: {enabled: "{{ ('helpscout' in var('vendors')) | as_bool }}"}
    tables:
      - name: conversations
        description: Conversations of every status.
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
      - name: threads
        description: Messages, notes and state changes, under the conversation that holds them.
        columns: *envelope
      - name: redirects
        description: The `location` that a merged conversation's id redirects to.
        columns: *envelope
      - name: customers
        description: Customers.
        columns: *envelope
      - name: organizations
        description: Customer organizations.
        columns: *envelope
      - name: users
        description: Agents.
        columns: *envelope
      - name: system_users
        description: AI agents and other automated actors.
        columns: *envelope
      - name: teams
        description: Teams of agents.
        columns: *envelope
      - name: mailboxes
        description: Inboxes.
        columns: *envelope
      - name: fields
        description: Each inbox's custom fields.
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
  - name: fivetran_helpscout
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'helpscout')
      | map(attribute='schema') | first | default('helpscout') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'helpscout') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'helpscout') | map(attribute='name') | join(' ') }}
    tables:
      - {name: conversation_history}
      - {name: conversation_thread_history}
      - {name: conversation_tag_history}
      - {name: tag_history}
      - {name: happiness_rating}
      - {name: customer_history}
      - {name: customer_email_history}
      - {name: user_history}
      - {name: team_history}
      - {name: mailbox_history}
  - name: airbyte_helpscout
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'helpscout')
      | map(attribute='schema') | first | default('helpscout') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'helpscout')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'helpscout') | map(attribute='name') | join(' ') }}
    tables:
      - {name: conversations}
      - {name: customers}
      - {name: users}
      - {name: teams}
      - {name: inboxes}
      - {name: inbox_custom_fields}
