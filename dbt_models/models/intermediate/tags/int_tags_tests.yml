unit_tests:
  - name: the_root_of_a_tree_is_the_theme_unless_an_ancestor_is_configured
    model: int_tags
    given:
      - input: source('config', 'themes')
        rows: [{theme_number: 1, theme: Access, tag_name: sign-in}]
      - input: ref('stg_all__tags')
        format: csv
        rows: |
          tag_id,name,parent_tag_id
          product,Product,
          reports,Reports,product
          csv,CSV,reports
          signin,Sign-in,product
          saml,SAML,signin
          flat,vip,
          stray,Stray,unlisted
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: ref('stored_ticket_states'), rows: []}
    expect:
      format: csv
      rows: |
        tag_id,parent_tag_pk,tag_path,theme
        product,,Product,Product
        reports,desk:product,Product / Reports,Product
        csv,desk:reports,Product / Reports / CSV,Product
        signin,desk:product,Product / Sign-in,Access
        saml,desk:signin,Product / Sign-in / SAML,Access
        flat,,vip,
        stray,,Stray,

  - name: a_cycle_of_parents_names_each_tag_once
    model: int_tags
    given:
      - input: ref('stg_all__tags')
        format: csv
        rows: |
          tag_id,name,parent_tag_id
          hen,Hen,egg
          egg,Egg,hen
      - {input: ref('stored_ticket_tags'), rows: []}
      - {input: "source('config', 'themes')", rows: []}
      - {input: ref('stored_ticket_states'), rows: []}
    expect:
      format: csv
      rows: |
        parent_tag_pk,tag_path
        desk:egg,Egg / Hen
        desk:hen,Hen / Egg

  - name: a_theme_names_a_whole_tag_or_its_start_in_any_letter_case
    model: int_tags
    given:
      - input: source('config', 'themes')
        format: csv
        rows: |
          theme_number,theme,tag_name,is_prefix
          1,Billing,Refund,false
          1,Billing,invoice_,true
          2,Access,sso,false
          2,Access,invoice_late,false
      - input: ref('stored_ticket_tags')
        rows: [{tag_id: refund}, {tag_id: refunded}, {tag_id: invoice_late}, {tag_id: invoice}, {tag_id: SSO}]
      - {input: ref('stg_all__tags'), rows: []}
      - {input: ref('stored_ticket_states'), rows: []}
    expect:
      format: csv
      rows: |
        name,theme
        refund,Billing
        refunded,
        invoice_late,Billing
        invoice,
        SSO,Access

  - name: a_tag_that_only_an_excluded_or_internal_ticket_has_is_left_out
    model: int_tags
    given:
      - input: ref('stored_ticket_states')
        rows:
          - {ticket_pk: real, disposition: live}
          - {ticket_pk: test, disposition: excluded}
          - {ticket_pk: private, disposition: internal}
      - input: ref('stored_ticket_tags')
        format: csv
        rows: |
          ticket_pk,tag_id
          real,billing
          test,billing
          test,qa
          private,dismissal
      - {input: ref('stg_all__tags'), rows: []}
      - {input: "source('config', 'themes')", rows: []}
    expect:
      rows: [{tag_id: billing}]
