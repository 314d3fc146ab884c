unit_tests:
  - name: a_parents_figures_pool_its_childrens_tickets_and_a_quiet_account_has_a_row
    description: It is still 30 November in New York. Spam, bots and unpublished rows are left out.
    model: fct_account_support_health
    given:
      - input: ref('publication')
        rows: [{publication_id: 1, as_of: "2026-12-01 02:00"}]
      - input: ref('stored_coverage')
        format: csv
        rows: |
          _from,time_zone
          1,America/New_York
      - input: ref('stored_customers')
        format: csv
        rows: |
          _from,customer_key,account_key,renewal_date
          1,GROUP,GROUP,2026-12-31
          1,EU,EU,
          1,QUIET,QUIET,2026-11-29
      - input: ref('stored_account_ancestors')
        format: csv
        rows: |
          _from,customer_key,ancestor_key,generations
          1,GROUP,GROUP,0
          1,EU,EU,0
          1,EU,GROUP,1
          1,QUIET,QUIET,0
      - input: ref('stored_tickets')
        format: csv
        rows: |
          _from,account_pk,status_conformed,handled_by,created_at_utc,first_response_minutes_calendar,is_sla_breached,csat_score
          1,GROUP,open,human,2026-11-28 02:00,100,true,0
          1,EU,resolved,human,2026-11-20 09:00,10,,1
          1,EU,resolved,human,2026-11-20 09:00,20,,1
          1,EU,pending,human,2026-11-20 09:00,30,,1
          1,EU,spam,human,2026-11-20 09:00,,,
          1,EU,open,bot,2026-11-02 09:00,,,
          2,QUIET,open,human,2026-11-20 09:00,,,
    expect:
      rows:
        - account_key: GROUP
          days_to_renewal: 31
          open_tickets: 1
          oldest_open_days: 3
          tickets_created_30d: 1
          tickets_breached_30d: 1
          first_response_median_minutes_calendar_30d: 100
          csat_score_mean_30d: 0
          rollup_open_tickets: 2
          rollup_oldest_open_days: 10
          rollup_tickets_created_30d: 4
          rollup_tickets_breached_30d: 1
          rollup_first_response_median_minutes_calendar_30d: 25
          rollup_csat_score_mean_30d: 0.75
        - account_key: EU
          days_to_renewal: null
          open_tickets: 1
          oldest_open_days: 10
          tickets_created_30d: 3
          tickets_breached_30d: null
          first_response_median_minutes_calendar_30d: 20
          csat_score_mean_30d: 1
          rollup_open_tickets: 1
          rollup_oldest_open_days: 10
          rollup_tickets_created_30d: 3
          rollup_tickets_breached_30d: null
          rollup_first_response_median_minutes_calendar_30d: 20
          rollup_csat_score_mean_30d: 1
        - account_key: QUIET
          days_to_renewal: -1
          open_tickets: 0
          oldest_open_days: null
          tickets_created_30d: 0
          tickets_breached_30d: 0
          first_response_median_minutes_calendar_30d: null
          csat_score_mean_30d: null
          rollup_open_tickets: 0
          rollup_oldest_open_days: null
          rollup_tickets_created_30d: 0
          rollup_tickets_breached_30d: 0
          rollup_first_response_median_minutes_calendar_30d: null
          rollup_csat_score_mean_30d: null

  - name: a_ticket_exactly_30_days_old_is_in_the_period_before
    model: fct_account_support_health
    given:
      - input: ref('publication')
        rows: [{publication_id: 1, as_of: "2026-12-01 02:00"}]
      - input: ref('stored_coverage')
        format: csv
        rows: |
          _from,time_zone
          1,America/New_York
      - input: ref('stored_customers')
        format: csv
        rows: |
          _from,customer_key,account_key
          1,A,A
      - input: ref('stored_account_ancestors')
        format: csv
        rows: |
          _from,customer_key,ancestor_key,generations
          1,A,A,0
      - input: ref('stored_tickets')
        format: csv
        rows: |
          _from,account_pk,status_conformed,handled_by,created_at_utc,is_escalated
          1,A,closed,human,2026-11-01 02:00:01,false
          1,A,closed,human,2026-11-01 02:00:00,true
          1,A,closed,human,2026-10-02 02:00:00,true
          1,A,closed,human,2026-09-02 02:00:00,
          1,A,open,human,2026-06-04 02:00:00,true
    expect:
      rows:
        - tickets_created_30d: 1
          tickets_created_prior_30d: 1
          tickets_created_90d: 3
          tickets_created_prior_90d: 1
          tickets_escalated_30d: 0
          tickets_escalated_90d: 2
          tickets_escalated_prior_90d: null
          oldest_open_days: 180

  - name: a_period_that_a_source_did_not_read_whole_has_no_figures
    description: One source was not read from its cut-over on 20 September until 1 October.
    model: fct_account_support_health
    given:
      - input: ref('publication')
        rows: [{publication_id: 1, as_of: "2026-12-01 02:00"}]
      - input: ref('stored_coverage')
        format: csv
        rows: |
          _from,time_zone,unread_from,unread_to
          1,UTC,,
          1,,2026-09-20 00:00,2026-10-01 00:00
          1,,,2026-06-04 02:00
      - input: ref('stored_customers')
        format: csv
        rows: |
          _from,customer_key,account_key
          1,A,A
      - input: ref('stored_account_ancestors')
        format: csv
        rows: |
          _from,customer_key,ancestor_key,generations
          1,A,A,0
      - input: ref('stored_tickets')
        format: csv
        rows: |
          _from,account_pk,status_conformed,handled_by,created_at_utc
          1,A,open,human,2026-11-20 09:00
          1,A,open,human,2026-09-10 09:00
    expect:
      rows:
        - tickets_created_30d: 1
          tickets_created_prior_30d: 0
          tickets_created_90d: null
          tickets_created_prior_90d: 0
          rollup_csat_count_90d: null
          open_tickets: 2
