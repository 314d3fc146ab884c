# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_jsm
    schema: "{{ var('schema_prefix') }}raw_jsm"
    config: {enabled: "{{ ('jsm' in var('vendors')) | as_bool }}"}
    tables:
      - name: issues
        description: Requests with all of their fields, SLA clocks included.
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
      - name: changelogs
        description: Changes of status, priority, assignee, team, resolution and labels.
        columns: *envelope
      - name: comments
        description: Replies and internal notes.
        columns: *envelope
      - name: fields
        description: System and custom fields.
        columns: *envelope
      - name: statuses
        description: Statuses and their categories, retired ones kept.
        columns: *envelope
      - name: service_desks
        description: Service desks and their projects.
        columns: *envelope
      - name: organizations
        description: Customer organizations.
        columns: *envelope
      - name: slas
        description: SLA clocks saved apart from their issue. Filled only by `import`.
        columns: *envelope
      - name: users
        description: Apps that were assigned issues, and imported people, as for addresses that Jira hides.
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
  - name: fivetran_jsm
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'jsm')
      | map(attribute='schema') | first | default('jsm') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'jsm') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'jsm') | map(attribute='name') | join(' ') }}
    tables:
      - {name: issue}
      - {name: comment}
      - {name: issue_field_history}
      - {name: project}
      - {name: status}
      - {name: field}
      - {name: issue_multiselect_history}
      - {name: issue_property}
      - {name: issue_link}
      - {name: sla}
      - {name: user}
      - {name: user_group}
      - {name: project_role_actor}
      - {name: priority}
      - {name: issue_type}
      - {name: team}
      - {name: organization}
      - {name: field_option}
      - {name: request_type}
      - {name: project_role}
  - name: airbyte_jsm
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'jsm')
      | map(attribute='schema') | first | default('jsm') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'jsm')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'jsm') | map(attribute='name') | join(' ') }}
    tables:
      - {name: issues}
      - {name: issue_comments}
      - {name: issue_changelogs}
      - {name: issue_properties}
      - {name: issue_fields}
      - {name: workflow_statuses}
