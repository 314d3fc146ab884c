models:
  - name: fct_account_support_health
    description: One row for each account, and each Planhat company that has none, with its recent support figures.
    columns:
      - name: account_key
        data_type: string
        description: The account, in dim_account. Null for a Planhat company that has none.
      - name: planhat_company_id
        data_type: string
        description: The Planhat company.
      - name: account_name
        data_type: string
        description: The account's or company's name.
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
      - name: arr
        data_type: "{{ var('types')['float'] }}"
        description: Annual recurring revenue, where known.
      - name: arr_currency
        data_type: string
        description: The ISO code of the currency that arr is in, where its source tells it.
      - name: renewal_date
        data_type: date
        description: Its next renewal, where known.
      - name: days_to_renewal
        data_type: bigint
        description: Days until then, in the reporting zone; negative once it has passed.
      - name: open_tickets
        data_type: bigint
        description: Its tickets that are unresolved now.
      - name: oldest_open_days
        data_type: bigint
        description: Whole days since the oldest of them was created.
      - name: tickets_created_30d
        data_type: bigint
        description: Tickets created in the last 30 days.
      - name: tickets_breached_30d
        data_type: bigint
        description: Of those, the ones that breached any clock; null if none of them has a verdict.
      - name: tickets_escalated_30d
        data_type: bigint
        description: Of those, the ones that were escalated; null if known for none of them.
      - name: csat_count_30d
        data_type: bigint
        description: Of those, the ones that were rated.
      - name: first_response_median_minutes_calendar_30d
        data_type: bigint
        description: The median over those created and answered.
      - name: first_response_median_minutes_business_30d
        data_type: bigint
        description: The same in business minutes.
      - name: csat_score_mean_30d
        data_type: "{{ var('types')['float'] }}"
        description: The mean rating of those created, from 0 to 1.
      - name: tickets_created_prior_30d
        data_type: bigint
        description: Tickets created in the 30 days before the last 30.
      - name: tickets_breached_prior_30d
        data_type: bigint
        description: Of those, the ones that breached any clock; null if none of them has a verdict.
      - name: tickets_escalated_prior_30d
        data_type: bigint
        description: Of those, the ones that were escalated; null if known for none of them.
      - name: csat_count_prior_30d
        data_type: bigint
        description: Of those, the ones that were rated.
      - name: first_response_median_minutes_calendar_prior_30d
        data_type: bigint
        description: The median over those created and answered.
      - name: first_response_median_minutes_business_prior_30d
        data_type: bigint
        description: The same in business minutes.
      - name: csat_score_mean_prior_30d
        data_type: "{{ var('types')['float'] }}"
        description: The mean rating of those created, from 0 to 1.
      - name: tickets_created_90d
        data_type: bigint
        description: Tickets created in the last 90 days.
      - name: tickets_breached_90d
        data_type: bigint
        description: Of those, the ones that breached any clock; null if none of them has a verdict.
      - name: tickets_escalated_90d
        data_type: bigint
        description: Of those, the ones that were escalated; null if known for none of them.
      - name: csat_count_90d
        data_type: bigint
        description: Of those, the ones that were rated.
      - name: first_response_median_minutes_calendar_90d
        data_type: bigint
        description: The median over those created and answered.
      - name: first_response_median_minutes_business_90d
        data_type: bigint
        description: The same in business minutes.
      - name: csat_score_mean_90d
        data_type: "{{ var('types')['float'] }}"
        description: The mean rating of those created, from 0 to 1.
      - name: tickets_created_prior_90d
        data_type: bigint
        description: Tickets created in the 90 days before the last 90.
      - name: tickets_breached_prior_90d
        data_type: bigint
        description: Of those, the ones that breached any clock; null if none of them has a verdict.
      - name: tickets_escalated_prior_90d
        data_type: bigint
        description: Of those, the ones that were escalated; null if known for none of them.
      - name: csat_count_prior_90d
        data_type: bigint
        description: Of those, the ones that were rated.
      - name: first_response_median_minutes_calendar_prior_90d
        data_type: bigint
        description: The median over those created and answered.
      - name: first_response_median_minutes_business_prior_90d
        data_type: bigint
        description: The same in business minutes.
      - name: csat_score_mean_prior_90d
        data_type: "{{ var('types')['float'] }}"
        description: The mean rating of those created, from 0 to 1.
      - name: rollup_open_tickets
        data_type: bigint
        description: As open_tickets, with all accounts below it.
      - name: rollup_oldest_open_days
        data_type: bigint
        description: As oldest_open_days, with all accounts below it.
      - name: rollup_tickets_created_30d
        data_type: bigint
        description: As tickets_created_30d, with all accounts below it.
      - name: rollup_tickets_breached_30d
        data_type: bigint
        description: As tickets_breached_30d, with all accounts below it.
      - name: rollup_tickets_escalated_30d
        data_type: bigint
        description: As tickets_escalated_30d, with all accounts below it.
      - name: rollup_csat_count_30d
        data_type: bigint
        description: As csat_count_30d, with all accounts below it.
      - name: rollup_first_response_median_minutes_calendar_30d
        data_type: bigint
        description: As first_response_median_minutes_calendar_30d, with all accounts below it.
      - name: rollup_first_response_median_minutes_business_30d
        data_type: bigint
        description: As first_response_median_minutes_business_30d, with all accounts below it.
      - name: rollup_csat_score_mean_30d
        data_type: "{{ var('types')['float'] }}"
        description: As csat_score_mean_30d, with all accounts below it.
      - name: rollup_tickets_created_prior_30d
        data_type: bigint
        description: As tickets_created_prior_30d, with all accounts below it.
      - name: rollup_tickets_breached_prior_30d
        data_type: bigint
        description: As tickets_breached_prior_30d, with all accounts below it.
      - name: rollup_tickets_escalated_prior_30d
        data_type: bigint
        description: As tickets_escalated_prior_30d, with all accounts below it.
      - name: rollup_csat_count_prior_30d
        data_type: bigint
        description: As csat_count_prior_30d, with all accounts below it.
      - name: rollup_first_response_median_minutes_calendar_prior_30d
        data_type: bigint
        description: As first_response_median_minutes_calendar_prior_30d, with all accounts below it.
      - name: rollup_first_response_median_minutes_business_prior_30d
        data_type: bigint
        description: As first_response_median_minutes_business_prior_30d, with all accounts below it.
      - name: rollup_csat_score_mean_prior_30d
        data_type: "{{ var('types')['float'] }}"
        description: As csat_score_mean_prior_30d, with all accounts below it.
      - name: rollup_tickets_created_90d
        data_type: bigint
        description: As tickets_created_90d, with all accounts below it.
      - name: rollup_tickets_breached_90d
        data_type: bigint
        description: As tickets_breached_90d, with all accounts below it.
      - name: rollup_tickets_escalated_90d
        data_type: bigint
        description: As tickets_escalated_90d, with all accounts below it.
      - name: rollup_csat_count_90d
        data_type: bigint
        description: As csat_count_90d, with all accounts below it.
      - name: rollup_first_response_median_minutes_calendar_90d
        data_type: bigint
        description: As first_response_median_minutes_calendar_90d, with all accounts below it.
      - name: rollup_first_response_median_minutes_business_90d
        data_type: bigint
        description: As first_response_median_minutes_business_90d, with all accounts below it.
      - name: rollup_csat_score_mean_90d
        data_type: "{{ var('types')['float'] }}"
        description: As csat_score_mean_90d, with all accounts below it.
      - name: rollup_tickets_created_prior_90d
        data_type: bigint
        description: As tickets_created_prior_90d, with all accounts below it.
      - name: rollup_tickets_breached_prior_90d
        data_type: bigint
        description: As tickets_breached_prior_90d, with all accounts below it.
      - name: rollup_tickets_escalated_prior_90d
        data_type: bigint
        description: As tickets_escalated_prior_90d, with all accounts below it.
      - name: rollup_csat_count_prior_90d
        data_type: bigint
        description: As csat_count_prior_90d, with all accounts below it.
      - name: rollup_first_response_median_minutes_calendar_prior_90d
        data_type: bigint
        description: As first_response_median_minutes_calendar_prior_90d, with all accounts below it.
      - name: rollup_first_response_median_minutes_business_prior_90d
        data_type: bigint
        description: As first_response_median_minutes_business_prior_90d, with all accounts below it.
      - name: rollup_csat_score_mean_prior_90d
        data_type: "{{ var('types')['float'] }}"
        description: As csat_score_mean_prior_90d, with all accounts below it.
      - name: _as_of
        data_type: "{{ var('types')['timestamp'] }}"
        description: The instant from which ages and periods are counted back.
