unit_tests:
  - name: each_account_above_is_listed_once_and_a_cycle_has_one_top
    description: TAIL hangs from the cycle of B and C. A company with no account stands between LOW and HIGH.
    model: int_account_ancestors
    given:
      - input: ref('int_customers')
        format: csv
        rows: |
          customer_key,account_key,parent_key
          B,B,C
          C,C,B
          TAIL,TAIL,C
          LOW,LOW,planhat:1
          planhat:1,,HIGH
          HIGH,HIGH,
          planhat:2,,
    expect:
      format: csv
      rows: |
        customer_key,ancestor_key,generations,is_parent_account,is_top_account
        B,B,0,false,true
        B,C,1,true,false
        C,C,0,false,false
        C,B,1,true,true
        TAIL,TAIL,0,false,false
        TAIL,C,1,true,false
        TAIL,B,2,false,true
        LOW,LOW,0,false,false
        LOW,planhat:1,1,false,false
        LOW,HIGH,2,true,true
        planhat:1,planhat:1,0,false,false
        planhat:1,HIGH,1,true,true
        HIGH,HIGH,0,false,true
        planhat:2,planhat:2,0,false,false
