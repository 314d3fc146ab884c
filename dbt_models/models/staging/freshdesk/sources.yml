# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_freshdesk
    schema: "{{ var('schema_prefix') }}raw_freshdesk"
    config: {enabled: "{{ ('freshdesk' in var('vendors')) | as_bool }}"}
    tables:
      - name: tickets
        description: Tickets with their stats, requester and description. Earlier versions are the only
          history that there is.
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
      - name: conversations
        description: Replies and notes.
        columns: *envelope
      - name: contacts
        description: Customers, deleted and blocked ones included.
        columns: *envelope
      - name: companies
        description: Customer companies.
        columns: *envelope
      - name: agents
        description: Agents.
        columns: *envelope
      - name: groups
        description: Agent groups.
        columns: *envelope
      - name: ticket_fields
        description: System and custom ticket fields.
        columns: *envelope
      - name: statuses
        description: Ticket statuses, and whether each stops the SLA timer.
        columns: *envelope
      - name: sla_policies
        description: SLA policies and their targets.
        columns: *envelope
      - name: business_hours
        description: Business hours.
        columns: *envelope
      - name: products
        description: Products, which are published as brands.
        columns: *envelope
      - name: email_configs
        description: Support addresses, which are published as mailboxes.
        columns: *envelope
      - name: ticket_forms
        description: Ticket forms.
        columns: *envelope
      - name: associations
        description: The parent or tracker of each ticket that has one.
        columns: *envelope
      - name: satisfaction_ratings
        description: Answers to the older satisfaction surveys.
        columns: *envelope
      - name: csat_surveys
        description: The newer satisfaction surveys, with their questions and scales.
        columns: *envelope
      - name: survey_responses
        description: Answers to the newer surveys.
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
  - name: fivetran_freshdesk
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'freshdesk')
      | map(attribute='schema') | first | default('freshdesk') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'freshdesk') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'freshdesk') | map(attribute='name') | join(' ') }}
    tables:
      - {name: ticket}
      - {name: conversation}
      - {name: agent}
      - {name: ticket_history}
      - {name: ticket_tag}
      - {name: contact}
      - {name: company}
      - {name: company_domain}
      - {name: group}
      - {name: product}
      - {name: email_config}
      - {name: status_lookup}
      - {name: business_hour}
      - {name: sla_policy}
      - {name: sla_policy_target}
      - {name: satisfaction_rating}
      - {name: satisfaction_rating_value}
  - name: airbyte_freshdesk
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'freshdesk')
      | map(attribute='schema') | first | default('freshdesk') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'freshdesk')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'freshdesk') | map(attribute='name') | join(' ') }}
    tables:
      - {name: tickets}
      - {name: conversations}
      - {name: agents}
      - {name: contacts}
      - {name: companies}
      - {name: groups}
      - {name: products}
      - {name: email_configs}
      - {name: ticket_fields}
      - {name: sla_policies}
      - {name: business_hours}
      - {name: satisfaction_ratings}
