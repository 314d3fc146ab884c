unit_tests:
  - name: the_file_outranks_salesforce_which_outranks_planhat
    description: The file's amount does not take Salesforce's currency, and an unknown parent gives way to a known one.
    model: int_customers
    given:
      - input: ref('int_account_records')
        format: csv
        rows: |
          account_key,account_id,origin,planhat_company_id,arr,arr_currency,parent_id,owner,tier
          A,A,salesforce,,10,EUR,B,Sam,Gold
          A,A,file,,20,,C,Fay,
          B,B,salesforce,,30,EUR,C,,
          B,B,file,b,,,NOBODY,,
          C,C,salesforce,,,EUR,C,,
          D,D,file,d,,,,[removed],
      - input: ref('int_account_ids')
        rows: [{lookup_key: B, account_key: B}, {lookup_key: C, account_key: C}]
      - input: ref('stg_all__companies')
        format: csv
        rows: |
          company_id,arr,parent_id,owner,tier
          b,99,d,Pat,Silver
          d,40,e,,
          e,,b,,
    expect:
      format: csv
      rows: |
        customer_key,arr,arr_currency,parent_key,owner,tier
        A,20,,C,Fay,Gold
        B,30,EUR,C,Pat,Silver
        C,,,,,
        D,40,,planhat:e,,
        planhat:e,,,B,,
