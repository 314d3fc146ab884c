unit_tests:
  - name: a_condition_names_a_value_by_id_or_name_in_any_letter_case
    description: A domain covers its subdomains, and no other that ends like it. An address covers its pseudonym.
    model: int_ticket_traits
    given:
      - input: source('config', 'exclusions')
        format: csv
        rows: |
          setting,value
          brands,ACME
          forms,12
          mailboxes,Sales
          requester_domains,qa.example
          requester_emails,Kim@Shop.example
          custom_fields.Kind,Test run
          teams,QA
      - input: source('config', 'sla_policy_values')
        format: csv
        rows: |
          setting,value
          tags,vip
      - input: source('raw_state', 'erasures')
        rows: [{kind: salt, erased_key: pepp}]
      - input: ref('int_ticket_states')
        format: csv
        rows: |
          ticket_pk,ticket_id,brand,form_id,mailbox,requester_email,team_id
          a,a,Acme,12,,kim@shop.example,
          b,b,Other,,sales,lee@eu.qa.example,3
          c,c,,,,lee@aqa.example,
          d,d,,,,erased-8d97a5d0626750af@shop.example,
          e,e,,,,erased-0123456789abcdef@shop.example,
      - input: ref('int_teams')
        format: csv
        rows: |
          external_id,name
          3,qa
      - input: ref('int_ticket_tags')
        format: csv
        rows: |
          ticket_pk,name
          c,VIP
          c,other
      - input: ref('stg_all__field_values')
        format: csv
        rows: |
          ticket_id,field_id,value_text
          c,7,test_run
          a,8,Test run
      - input: ref('stg_all__fields')
        format: csv
        rows: |
          field_id,title
          7,kind
          8,Remark
      - input: ref('stg_all__field_options')
        format: csv
        rows: |
          field_id,option_value,label
          7,test_run,Test run
    expect:
      format: csv
      rows: |
        ticket_pk,setting,value
        a,brands,acme
        a,forms,12
        a,requester_emails,kim@shop.example
        b,mailboxes,sales
        b,requester_domains,qa.example
        b,teams,qa
        c,tags,vip
        d,requester_emails,kim@shop.example
        c,custom_fields.kind,test run
