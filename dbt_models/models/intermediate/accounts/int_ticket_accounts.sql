{{ ticket_accounts('select ticket_pk from ' ~ ref('int_measure_batch')) }}
