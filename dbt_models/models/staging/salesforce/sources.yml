# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_salesforce
    schema: "{{ var('schema_prefix') }}raw_salesforce"
    config: {enabled: "{{ ('salesforce' in var('vendors')) | as_bool }}"}
    tables:
      - name: accounts
        description: Accounts, merged and deleted ones included.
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
      - name: users
        description: The users who can own an account.
        columns: *envelope
  - name: fivetran_salesforce
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'salesforce')
      | map(attribute='schema') | first | default('salesforce') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'salesforce') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'salesforce') | map(attribute='name') | join(' ') }}
    tables:
      - {name: account}
      - {name: user}
  - name: airbyte_salesforce
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'salesforce')
      | map(attribute='schema') | first | default('salesforce') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'salesforce')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'salesforce') | map(attribute='name') | join(' ') }}
    tables:
      - {name: account}
      - {name: user}
