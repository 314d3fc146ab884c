# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_sfdc
    schema: "{{ var('schema_prefix') }}raw_sfdc"
    config: {enabled: "{{ ('sfdc' in var('vendors')) | as_bool }}"}
    tables:
      - name: cases
        description: Cases with their custom fields, including those in the recycle bin.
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
      - name: case_comments
        description: Published and internal comments.
        columns: *envelope
      - name: email_messages
        description: E-mails on cases, drafts included.
        columns: *envelope
      - name: case_history
        description: Changes to the tracked fields of cases.
        columns: *envelope
      - name: case_milestones
        description: SLA clocks.
        columns: *envelope
      - name: topic_assignments
        description: The topics on cases, which serve as tags.
        columns: *envelope
      - name: users
        description: Agents, portal users and automation.
        columns: *envelope
      - name: contacts
        description: Customers.
        columns: *envelope
      - name: accounts
        description: Accounts, merged and deleted ones included.
        columns: *envelope
      - name: queues
        description: Queues, which serve as teams.
        columns: *envelope
      - name: case_statuses
        description: Statuses, and which close.
        columns: *envelope
      - name: record_types
        description: The record types of Case, which serve as forms.
        columns: *envelope
      - name: milestone_types
        description: The names of SLA clocks.
        columns: *envelope
      - name: topics
        description: The names of topics.
        columns: *envelope
      - name: business_hours
        description: Weekly opening hours.
        columns: *envelope
      - name: holidays
        description: Holidays, with their rules of recurrence.
        columns: *envelope
      - name: profiles
        description: The names of users' profiles, which tell Agentforce's users from people.
        columns: *envelope
      - name: case_fields
        description: The fields of Case, from its describe.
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
  - name: fivetran_sfdc
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'sfdc')
      | map(attribute='schema') | first | default('sfdc') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'sfdc') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'sfdc') | map(attribute='name') | join(' ') }}
    tables:
      - {name: case}
      - {name: user}
      - {name: case_history}
      - {name: case_comment}
      - {name: email_message}
      - {name: case_milestone}
      - {name: milestone_type}
      - {name: topic_assignment}
      - {name: topic}
      - {name: contact}
      - {name: account}
      - {name: group}
      - {name: case_status}
      - {name: record_type}
      - {name: business_hours}
      - {name: holiday}
      - {name: profile}
  - name: airbyte_sfdc
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'sfdc')
      | map(attribute='schema') | first | default('sfdc') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'sfdc')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'sfdc') | map(attribute='name') | join(' ') }}
    tables:
      - {name: case}
      - {name: user}
      - {name: casehistory}
      - {name: casecomment}
      - {name: emailmessage}
      - {name: casemilestone}
      - {name: milestonetype}
      - {name: topicassignment}
      - {name: topic}
      - {name: contact}
      - {name: account}
      - {name: group}
      - {name: casestatus}
      - {name: recordtype}
      - {name: businesshours}
      - {name: holiday}
      - {name: profile}
      - {name: describe}
