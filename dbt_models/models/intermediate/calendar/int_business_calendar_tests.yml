unit_tests:
  - name: open_hours_follow_the_local_clock_over_a_weekend
    description: >
      Friday 16:00 to Monday 10:00 is two open hours, whether or not the clocks change between. The windows are 09:00 to
      17:00 on those two days, and all instants are UTC.
    model: int_business_calendar
    given:
      - input: ref('int_schedule_windows')
        format: csv
        rows: |
          schedule_pk,time_zone,start_minute,end_minute
          new_york,America/New_York,540,1020
          new_york,America/New_York,6300,6780
          sydney,Australia/Sydney,540,1020
          sydney,Australia/Sydney,6300,6780
          brisbane,Australia/Brisbane,540,1020
          brisbane,Australia/Brisbane,6300,6780
      - input: ref('int_zone_offsets')
        format: sql
        rows: |
          select time_zone, epoch(starts::timestamp)::bigint as start_second,
              epoch(ends::timestamp)::bigint as end_second, 3600 * hours as offset_seconds
          from (values
              ('America/New_York', '2026-03-06 21:00', '2026-03-07 00:00', -5),
              ('America/New_York', '2026-03-07 00:00', '2026-03-08 00:00', -5),
              ('America/New_York', '2026-03-08 00:00', '2026-03-08 07:00', -5),
              ('America/New_York', '2026-03-08 07:00', '2026-03-09 00:00', -4),
              ('America/New_York', '2026-03-09 00:00', '2026-03-09 14:00', -4),
              ('Australia/Sydney', '2026-10-02 06:00', '2026-10-03 00:00', 10),
              ('Australia/Sydney', '2026-10-03 00:00', '2026-10-03 16:00', 10),
              ('Australia/Sydney', '2026-10-03 16:00', '2026-10-04 00:00', 11),
              ('Australia/Sydney', '2026-10-04 00:00', '2026-10-04 23:00', 11),
              ('Australia/Brisbane', '2026-10-02 06:00', '2026-10-03 00:00', 10),
              ('Australia/Brisbane', '2026-10-03 00:00', '2026-10-04 00:00', 10),
              ('Australia/Brisbane', '2026-10-04 00:00', '2026-10-05 00:00', 10)
          ) as offsets (time_zone, starts, ends, hours)
      - {input: ref('int_schedule_holidays'), rows: []}
    expect:
      format: sql
      rows: |
        select schedule_pk, epoch(starts::timestamp)::bigint as start_second, start_second // 86400 as utc_day,
            epoch(ends::timestamp)::bigint as end_second, is_open, 60 * open_minutes_before as open_before,
            false as is_unknown, 0 as unknown_before
        from (values
            ('new_york', '2026-03-06 21:00', '2026-03-06 22:00', true, 0),
            ('new_york', '2026-03-06 22:00', '2026-03-07 00:00', false, 60),
            ('new_york', '2026-03-07 00:00', '2026-03-08 00:00', false, 60),
            ('new_york', '2026-03-08 00:00', '2026-03-08 07:00', false, 60),
            ('new_york', '2026-03-08 07:00', '2026-03-09 00:00', false, 60),
            ('new_york', '2026-03-09 00:00', '2026-03-09 13:00', false, 60),
            ('new_york', '2026-03-09 13:00', '2026-03-09 14:00', true, 60),
            ('sydney', '2026-10-02 06:00', '2026-10-02 07:00', true, 0),
            ('sydney', '2026-10-02 07:00', '2026-10-03 00:00', false, 60),
            ('sydney', '2026-10-03 00:00', '2026-10-03 16:00', false, 60),
            ('sydney', '2026-10-03 16:00', '2026-10-04 00:00', false, 60),
            ('sydney', '2026-10-04 00:00', '2026-10-04 22:00', false, 60),
            ('sydney', '2026-10-04 22:00', '2026-10-04 23:00', true, 60),
            ('brisbane', '2026-10-02 06:00', '2026-10-02 07:00', true, 0),
            ('brisbane', '2026-10-02 07:00', '2026-10-03 00:00', false, 60),
            ('brisbane', '2026-10-03 00:00', '2026-10-04 00:00', false, 60),
            ('brisbane', '2026-10-04 00:00', '2026-10-04 23:00', false, 60),
            ('brisbane', '2026-10-04 23:00', '2026-10-05 00:00', true, 60)
        ) as segments (schedule_pk, starts, ends, is_open, open_minutes_before)

  - name: a_sunday_is_23_or_25_hours_long_when_the_clocks_change
    model: int_business_calendar
    given:
      - input: ref('int_schedule_windows')
        format: csv
        rows: |
          schedule_pk,time_zone,start_minute,end_minute
          spring,Europe/Berlin,8640,10080
          autumn,Europe/Paris,8640,10080
      - input: ref('int_zone_offsets')
        format: sql
        rows: |
          select time_zone, epoch(starts::timestamp)::bigint as start_second,
              epoch(ends::timestamp)::bigint as end_second, 3600 * hours as offset_seconds
          from (values
              ('Europe/Berlin', '2026-03-28 23:00', '2026-03-29 00:00', 1),
              ('Europe/Berlin', '2026-03-29 00:00', '2026-03-29 01:00', 1),
              ('Europe/Berlin', '2026-03-29 01:00', '2026-03-30 00:00', 2),
              ('Europe/Paris', '2026-10-24 22:00', '2026-10-25 00:00', 2),
              ('Europe/Paris', '2026-10-25 00:00', '2026-10-25 01:00', 2),
              ('Europe/Paris', '2026-10-25 01:00', '2026-10-26 00:00', 1)
          ) as offsets (time_zone, starts, ends, hours)
      - {input: ref('int_schedule_holidays'), rows: []}
    expect:
      format: sql
      rows: |
        select schedule_pk, epoch(starts::timestamp)::bigint as start_second, start_second // 86400 as utc_day,
            epoch(ends::timestamp)::bigint as end_second, is_open, 60 * open_minutes_before as open_before,
            false as is_unknown, 0 as unknown_before
        from (values
            ('spring', '2026-03-28 23:00', '2026-03-29 00:00', true, 0),
            ('spring', '2026-03-29 00:00', '2026-03-29 01:00', true, 60),
            ('spring', '2026-03-29 01:00', '2026-03-29 22:00', true, 120),
            ('spring', '2026-03-29 22:00', '2026-03-30 00:00', false, 1380),
            ('autumn', '2026-10-24 22:00', '2026-10-25 00:00', true, 0),
            ('autumn', '2026-10-25 00:00', '2026-10-25 01:00', true, 120),
            ('autumn', '2026-10-25 01:00', '2026-10-25 23:00', true, 180),
            ('autumn', '2026-10-25 23:00', '2026-10-26 00:00', false, 1500)
        ) as segments (schedule_pk, starts, ends, is_open, open_minutes_before)

  - name: a_holiday_closes_its_own_date_and_not_the_rest_of_a_night_shift
    description: Open on Thursday from 12:00 to 13:00, and on Thursday and Friday from 22:00 to 06:00. Friday is 1 May.
    model: int_business_calendar
    given:
      - input: ref('int_schedule_windows')
        format: csv
        rows: |
          schedule_pk,time_zone,start_minute,end_minute
          nights,UTC,5040,5100
          nights,UTC,5640,6120
          nights,UTC,7080,7560
      - input: ref('int_schedule_holidays')
        rows: [{schedule_pk: nights, starts_at: "2026-05-01", ends_at: "2026-05-02"}]
      - input: ref('int_zone_offsets')
        format: sql
        rows: |
          select time_zone, epoch(starts::timestamp)::bigint as start_second,
              epoch(ends::timestamp)::bigint as end_second, 3600 * hours as offset_seconds
          from (values
              ('UTC', '2026-04-30 12:00', '2026-05-01 00:00', 0),
              ('UTC', '2026-05-01 00:00', '2026-05-02 00:00', 0),
              ('UTC', '2026-05-02 00:00', '2026-05-03 00:00', 0)
          ) as offsets (time_zone, starts, ends, hours)
    expect:
      format: sql
      rows: |
        select schedule_pk, epoch(starts::timestamp)::bigint as start_second, start_second // 86400 as utc_day,
            epoch(ends::timestamp)::bigint as end_second, is_open, 60 * open_minutes_before as open_before,
            false as is_unknown, 0 as unknown_before
        from (values
            ('nights', '2026-04-30 12:00', '2026-04-30 13:00', true, 0),
            ('nights', '2026-04-30 13:00', '2026-04-30 22:00', false, 60),
            ('nights', '2026-04-30 22:00', '2026-05-01 00:00', true, 60),
            ('nights', '2026-05-01 00:00', '2026-05-01 06:00', false, 180),
            ('nights', '2026-05-01 06:00', '2026-05-01 22:00', false, 180),
            ('nights', '2026-05-01 22:00', '2026-05-02 00:00', false, 180),
            ('nights', '2026-05-02 00:00', '2026-05-02 06:00', true, 180),
            ('nights', '2026-05-02 06:00', '2026-05-03 00:00', false, 540)
        ) as segments (schedule_pk, starts, ends, is_open, open_minutes_before)

  - name: overlapping_shifts_count_once_and_an_extra_opening_beats_a_closure
    description: Tuesday's shifts are 09:00 to 13:00 and 12:00 to 17:00.
    model: int_business_calendar
    given:
      - input: ref('int_schedule_windows')
        format: csv
        rows: |
          schedule_pk,time_zone,start_minute,end_minute
          shifts,UTC,1980,2220
          shifts,UTC,2160,2460
      - input: ref('int_schedule_holidays')
        format: csv
        rows: |
          schedule_pk,starts_at,ends_at,is_open
          shifts,2026-11-03 14:00,2026-11-03 17:00,false
          shifts,2026-11-03 15:00,2026-11-03 16:00,true
      - input: ref('int_zone_offsets')
        format: sql
        rows: |
          select time_zone, epoch(starts::timestamp)::bigint as start_second,
              epoch(ends::timestamp)::bigint as end_second, 3600 * hours as offset_seconds
          from (values
              ('UTC', '2026-11-03 09:00', '2026-11-03 17:00', 0)
          ) as offsets (time_zone, starts, ends, hours)
    expect:
      format: sql
      rows: |
        select schedule_pk, epoch(starts::timestamp)::bigint as start_second, start_second // 86400 as utc_day,
            epoch(ends::timestamp)::bigint as end_second, is_open, 60 * open_minutes_before as open_before,
            false as is_unknown, 0 as unknown_before
        from (values
            ('shifts', '2026-11-03 09:00', '2026-11-03 12:00', true, 0),
            ('shifts', '2026-11-03 12:00', '2026-11-03 13:00', true, 180),
            ('shifts', '2026-11-03 13:00', '2026-11-03 14:00', true, 240),
            ('shifts', '2026-11-03 14:00', '2026-11-03 15:00', false, 300),
            ('shifts', '2026-11-03 15:00', '2026-11-03 16:00', true, 300),
            ('shifts', '2026-11-03 16:00', '2026-11-03 17:00', false, 360)
        ) as segments (schedule_pk, starts, ends, is_open, open_minutes_before)

  - name: the_mart_gives_the_published_stretches_in_utc
    description: Day 20760 is 3 November 2026, which begins at second 1793664000. The holiday is not published yet.
    model: dim_business_calendar
    given:
      - input: ref('publication')
        rows: [{publication_id: 1}]
      - input: ref('stored_calendar')
        format: csv
        rows: |
          _from,_until,schedule_pk,utc_day,start_second,end_second,is_open,open_before
          1,,office,20760,1793664000,1793696400,false,0
          1,2,office,20760,1793696400,1793725200,true,0
          1,2,office,20760,1793725200,1793750400,false,28800
          2,,office,20760,1793696400,1793750400,false,0
    expect:
      format: csv
      rows: |
        utc_date,starts_at_utc,ends_at_utc,is_open,open_seconds_before
        2026-11-03,2026-11-03 00:00:00,2026-11-03 09:00:00,false,0
        2026-11-03,2026-11-03 09:00:00,2026-11-03 17:00:00,true,0
        2026-11-03,2026-11-03 17:00:00,2026-11-04 00:00:00,false,28800
