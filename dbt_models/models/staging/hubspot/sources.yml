# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_hubspot
    schema: "{{ var('schema_prefix') }}raw_hubspot"
    config: {enabled: "{{ ('hubspot' in var('vendors')) | as_bool }}"}
    tables:
      - name: tickets
        description: Tickets, with the recent history of some properties. Earlier versions hold the older
          history.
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
      - name: properties
        description: Definitions of ticket properties.
        columns: *envelope
      - name: pipelines
        description: Ticket pipelines and their stages.
        columns: *envelope
      - name: owners
        description: Agents and their teams, deactivated ones included.
        columns: *envelope
      - name: inboxes
        description: The names of inboxes and help desks.
        columns: *envelope
      - name: brands
        description: The names of brands, or business units.
        columns: *envelope
      - name: companies
        description: The companies of tickets and of their contacts.
        columns: *envelope
      - name: contacts
        description: The contacts of tickets.
        columns: *envelope
      - name: associations
        description: A ticket's links to one type of object.
        columns: *envelope
      - name: notes
        description: Notes on tickets.
        columns: *envelope
      - name: emails
        description: E-mails logged on tickets.
        columns: *envelope
      - name: threads
        description: Conversation threads.
        columns: *envelope
      - name: messages
        description: Each thread's messages, comments and system events.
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
  - name: fivetran_hubspot
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'hubspot')
      | map(attribute='schema') | first | default('hubspot') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'hubspot') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'hubspot') | map(attribute='name') | join(' ') }}
    tables:
      - {name: ticket}
      - {name: ticket_pipeline_stage}
      - {name: ticket_pipeline}
      - {name: ticket_property_history}
      - {name: ticket_contact}
      - {name: ticket_company}
      - {name: ticket_engagement}
      - {name: engagement_email}
      - {name: engagement_note}
      - {name: conversation_thread}
      - {name: conversation_message_history}
      - {name: conversation_message_sender}
      - {name: conversation_message_recipient}
      - {name: conversation_inbox}
      - {name: contact}
      - {name: company}
      - {name: owner}
      - {name: owner_team}
      - {name: team}
      - {name: property}
      - {name: property_option}
  - name: airbyte_hubspot
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'hubspot')
      | map(attribute='schema') | first | default('hubspot') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'hubspot')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'hubspot') | map(attribute='name') | join(' ') }}
    tables:
      - {name: tickets}
      - {name: ticket_pipelines}
      - {name: engagements_emails}
      - {name: engagements_notes}
      - {name: properties}
      - {name: account_details}
      - {name: contacts}
      - {name: companies}
      - {name: owners}
      - {name: owners_archived}
