models:
  - name: bridge_account_xref
    description: One row for each help-desk organization and requester, resolved or not.
    columns:
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: entity_type
        data_type: string
        description: Either organization or requester.
      - name: source_id
        data_type: string
        description: The vendor's id, or the address of a requester that has none.
      - name: account_key
        data_type: string
        description: The account, in dim_account.
      - name: planhat_company_id
        data_type: string
        description: The Planhat company.
      - name: match_method
        data_type: string
        description: One of external_id, email_domain, name_fuzzy, manual, ignored (not a customer) and unresolved.
      - name: confidence
        data_type: "{{ var('types')['float'] }}"
        description: 1.0, 0.8, 0.6, 0.5 or 0.0, by method.
      - name: reviewed_by
        data_type: string
        description: The steward who approved, linked or ignored it, or its domain.
      - name: reviewed_at
        data_type: "{{ var('types')['timestamp'] }}"
        description: When they did.
