{{ config(tags=['timeless']) }}

select
    time_zone,
    {{ as_type('null', 'timestamp') }} as unread_from,
    {{ as_type('null', 'timestamp') }} as unread_to
from {{ source('config', 'reporting') }}
union distinct
select {{ as_type('null', 'text') }}, from_at, read_from from ({{ unread_spans() }}) as unread
