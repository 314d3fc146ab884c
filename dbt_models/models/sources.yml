# Written by `make docs` from tests/build/declarations.py. Do not edit.
sources:
  - name: config
    schema: "{{ var('schema_prefix') }}config"
    tables:
      - name: accounts
        description: The accounts file.
        columns:
          - {name: account_id, data_type: text}
          - {name: name, data_type: text}
          - {name: domains, data_type: text}
          - {name: planhat_company_id, data_type: text}
          - {name: arr, data_type: double}
          - {name: renewal_date, data_type: date}
          - {name: arr_currency, data_type: text}
          - {name: parent_id, data_type: text}
          - {name: tier, data_type: text}
          - {name: owner, data_type: text}
      - name: ignored_domains
        description: Domains that match no account.
        columns:
          - {name: domain, data_type: text}
          - {name: reason, data_type: text}
      - name: bridge
        description: The account bridge's settings, in one row.
        columns:
          - {name: has_accounts, data_type: bool}
          - {name: infers_own_domains, data_type: bool}
      - name: account_decisions
        description: The stewards' decisions that are in force.
        columns:
          - {name: source_name, data_type: text}
          - {name: entity_type, data_type: text}
          - {name: source_id, data_type: text}
          - {name: account_key, data_type: text}
          - {name: decision, data_type: text}
          - {name: reviewed_by, data_type: text}
          - {name: reviewed_at, data_type: timestamp}
      - name: checks
        description: Each check's severity and thresholds.
        columns:
          - {name: check_name, data_type: text}
          - {name: severity, data_type: text}
          - {name: threshold, data_type: double}
          - {name: max_tickets, data_type: bigint}
      - name: known_good_weeks
        description: Figures read off the vendors' dashboards, a row for each.
        columns:
          - {name: source_name, data_type: text}
          - {name: week_start, data_type: date}
          - {name: starts_at, data_type: timestamp}
          - {name: ends_at, data_type: timestamp}
          - {name: measure, data_type: text}
          - {name: expected, data_type: double}
          - {name: tolerance, data_type: double}
          - {name: severity, data_type: text}
      - name: incremental_streams
        description: The streams that must have a watermark.
        columns:
          - {name: source_name, data_type: text}
          - {name: stream, data_type: text}
      - name: migrations
        description: Which source replaced which, when, and where its tickets hold the old id.
        columns:
          - {name: source_name, data_type: text}
          - {name: replaced_name, data_type: text}
          - {name: id_field, data_type: text}
          - {name: id_prefix, data_type: text}
          - {name: cutover_at, data_type: timestamp}
          - {name: counts_unmatched, data_type: bool}
      - name: sla_policies
        description: Configured SLA policies, numbered in the order in which they are tried.
        columns:
          - {name: source_name, data_type: text}
          - {name: policy_number, data_type: bigint}
          - {name: name, data_type: text}
          - {name: condition_count, data_type: bigint}
          - {name: is_business_hours, data_type: bool}
          - {name: first_response_minutes, data_type: bigint}
          - {name: next_response_minutes, data_type: bigint}
          - {name: resolution_minutes, data_type: bigint}
          - {name: overrides_vendor, data_type: bool}
      - name: sla_policy_values
        description: The conditions and pausing statuses of each policy, a row per value.
        columns:
          - {name: source_name, data_type: text}
          - {name: policy_number, data_type: bigint}
          - {name: setting, data_type: text}
          - {name: value, data_type: text}
      - name: exclusions
        description: The conditions of each rule under `exclude`, a row per value.
        columns:
          - {name: source_name, data_type: text}
          - {name: rule_number, data_type: bigint}
          - {name: condition_count, data_type: bigint}
          - {name: setting, data_type: text}
          - {name: value, data_type: text}
      - name: escalation_rules
        description: The escalation rules that are on, with a row for each value that a rule lists.
        columns:
          - {name: source_name, data_type: text}
          - {name: rule_name, data_type: text}
          - {name: value, data_type: text}
      - name: reporting
        description: The zone of reported days and weeks, in one row.
        columns:
          - {name: time_zone, data_type: text}
      - name: themes
        description: The tags of each theme, numbered in the order in which themes are tried.
        columns:
          - {name: theme_number, data_type: bigint}
          - {name: theme, data_type: text}
          - {name: tag_name, data_type: text}
          - {name: is_prefix, data_type: bool}
      - name: schedule_windows
        description: Weekly open periods, in local minutes from Monday 00:00.
        columns:
          - {name: schedule_pk, data_type: text}
          - {name: name, data_type: text}
          - {name: time_zone, data_type: text}
          - {name: start_minute, data_type: bigint}
          - {name: end_minute, data_type: bigint}
      - name: schedule_holidays
        description: Closed days, in local time.
        columns:
          - {name: schedule_pk, data_type: text}
          - {name: name, data_type: text}
          - {name: starts_at, data_type: timestamp}
          - {name: ends_at, data_type: timestamp}
      - name: time_zones
        description: IANA zone names. A schedule in any other has no business time.
        columns:
          - {name: time_zone, data_type: text}
      - name: sources
        description: The configured sources, and which staging models read each.
        columns:
          - {name: source_name, data_type: text}
          - {name: vendor, data_type: text}
          - {name: kind, data_type: text}
          - {name: connector, data_type: text}
          - {name: staging, data_type: text}
          - {name: base_url, data_type: text}
          - {name: schedule_pk, data_type: text}
          - {name: account_id_field, data_type: text}
      - name: source_options
        description: Settings that staging reads, a row per value.
        columns:
          - {name: source_name, data_type: text}
          - {name: option_name, data_type: text}
          - {name: value, data_type: text}
      - name: source_lacks
        description: What each source's vendor or connector cannot provide.
        columns:
          - {name: source_name, data_type: text}
          - {name: capability, data_type: text}
      - name: value_maps
        description: Overrides of the default maps.
        columns:
          - {name: source_name, data_type: text}
          - {name: kind, data_type: text}
          - {name: scope, data_type: text}
          - {name: raw_value, data_type: text}
          - {name: conformed, data_type: text}
      - name: connector_columns
        description: The columns found in Fivetran's and Airbyte's tables, as the warehouse spells them.
        columns:
          - {name: source_name, data_type: text}
          - {name: schema_name, data_type: text}
          - {name: table_name, data_type: text}
          - {name: column_name, data_type: text}
          - {name: data_type, data_type: text}
          - {name: read_as, data_type: text}
      - name: connector_tables
        description: How far Fivetran or Airbyte has synced each table.
        columns:
          - {name: source_name, data_type: text}
          - {name: table_name, data_type: text}
          - {name: is_required, data_type: bool}
          - {name: row_count, data_type: bigint}
          - {name: watermark, data_type: timestamp}
          - {name: highest_watermark, data_type: timestamp}
          - {name: sync_checksum, data_type: bigint}
      - name: connector_skips
        description: The optional tables of Fivetran or Airbyte that cannot be read, and what their source
          lacks for it.
        columns:
          - {name: source_name, data_type: text}
          - {name: table_name, data_type: text}
          - {name: problem, data_type: text}
          - {name: capability, data_type: text}
      - name: run
        description: The one instant at which this run reads ageing and open clocks, and a digest of the
          other tables.
        columns:
          - {name: run_id, data_type: text}
          - {name: started_at, data_type: timestamp}
          - {name: as_of, data_type: timestamp}
          - {name: digest, data_type: text}
      - name: custom_field_columns
        description: The column of fct_ticket_wide that each custom field fills, from its registered name
          and the settings.
        columns:
          - {name: source_name, data_type: text}
          - {name: field_id, data_type: text}
          - {name: column_name, data_type: text}
          - {name: column_type, data_type: text}
          - {name: precedence, data_type: bigint}
          - {name: inactive_reason, data_type: text}
      - name: regrouped_tickets
        description: The tickets that the latest build read again, being linked or of an account that
          is excluded.
        columns:
          - {name: source_name, data_type: text}
          - {name: ticket_id, data_type: text}
          - {name: batch, data_type: bigint}
  - name: raw_state
    schema: "{{ var('schema_prefix') }}raw_state"
    tables:
      - name: syncs
        description: Each step of each sync, with the watermarks as they stood after it.
        columns:
          - {name: vendor, data_type: text}
          - {name: source, data_type: text}
          - {name: step, data_type: bigint}
          - {name: load_id, data_type: text}
          - {name: kind, data_type: text}
          - {name: status, data_type: text}
          - {name: last_seq, data_type: bigint}
          - {name: state, data_type: text}
          - {name: message, data_type: text}
          - {name: recorded_at, data_type: timestamp}
      - name: rejects
        description: Records that were set aside, repaired or understood only in part, and why.
        columns:
          - {name: vendor, data_type: text}
          - {name: source, data_type: text}
          - {name: stream, data_type: text}
          - {name: id, data_type: text}
          - {name: reason, data_type: text}
          - {name: payload, data_type: text}
          - {name: _digest, data_type: text}
          - {name: _loaded_at, data_type: timestamp}
      - name: erasures
        description: "Who has been erased: salted hashes of addresses and names, and the vendors' ids\
          \ of their users and tickets."
        columns:
          - {name: kind, data_type: text}
          - {name: source, data_type: text}
          - {name: erased_key, data_type: text}
          - {name: erased_at, data_type: timestamp}
  - name: store
    schema: "{{ var('schema_prefix') }}store"
    tables:
      - name: builds
        description: Each step of each build. The marts show the last build that is published.
        columns:
          - {name: build, data_type: bigint}
          - {name: status, data_type: text}
          - {name: run_id, data_type: text}
          - {name: as_of, data_type: timestamp}
          - {name: code, data_type: text}
          - {name: inputs, data_type: text}
          - {name: views, data_type: text}
          - {name: has_sound_spine, data_type: bool}
          - {name: is_held, data_type: bool}
          - {name: recorded_at, data_type: timestamp}
          - {name: loads, data_type: text}
          - {name: rules, data_type: text}
