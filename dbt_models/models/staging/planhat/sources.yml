# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: raw_planhat
    schema: "{{ var('schema_prefix') }}raw_planhat"
    config: {enabled: "{{ ('planhat' in var('vendors')) | as_bool }}"}
    tables:
      - name: companies
        description: Customers, prospects and former customers.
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
        description: Your own team, who own the companies.
        columns: *envelope
  - name: fivetran_planhat
    description: Stands for each schema in which Fivetran writes these tables.
    loader: fivetran
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq', 'planhat')
      | map(attribute='schema') | first | default('planhat') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
        'planhat') | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'fivetran') | selectattr('vendor', 'eq',
          'planhat') | map(attribute='name') | join(' ') }}
    tables:
      - {name: company}
      - {name: company_domain}
      - {name: users}
  - name: airbyte_planhat
    description: Stands for each schema in which Airbyte writes these tables.
    loader: airbyte
    schema: >-
      {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'planhat')
      | map(attribute='schema') | first | default('planhat') }}
    config:
      enabled: >-
        {{ (var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq', 'planhat')
        | list != []) | as_bool }}
      meta:
        source_names: >-
          {{ var('connected') | selectattr('connector', 'eq', 'airbyte') | selectattr('vendor', 'eq',
          'planhat') | map(attribute='name') | join(' ') }}
    tables:
      - {name: companies}
      - {name: users}
      - {name: licenses}
