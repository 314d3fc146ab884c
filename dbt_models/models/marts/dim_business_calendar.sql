select
    schedule_pk,
    {{ date_of('utc_day') }} as utc_date,
    {{ from_epoch_seconds('start_second') }} as starts_at_utc,
    {{ from_epoch_seconds('end_second') }} as ends_at_utc,
    is_open,
    open_before as open_seconds_before,
    is_unknown,
    unknown_before as unknown_seconds_before
from {{ published('stored_calendar') }} as segments
