models:
  - name: dim_account
    description: One row for each account in Salesforce or the accounts file.
    columns:
      - name: account_key
        data_type: string
        description: The 18-character Salesforce id, or the file's own id.
      - name: name
        data_type: string
        description: The account's name.
      - name: planhat_company_id
        data_type: string
        description: Its Planhat company.
      - name: arr
        data_type: "{{ var('types')['float'] }}"
        description: Annual recurring revenue, where known.
      - name: renewal_date
        data_type: date
        description: Its next renewal, where known.
      - name: parent_account_key
        data_type: string
        description: The account above it, if any.
      - name: top_account_key
        data_type: string
        description: The account at the top of its hierarchy, which may be itself.
      - name: owner
        data_type: string
        description: The name of whoever looks after it.
      - name: tier
        data_type: string
        description: Its tier, as its source words it.
      - name: arr_currency
        data_type: string
        description: The ISO code of the currency that arr is in, where its source tells it.
