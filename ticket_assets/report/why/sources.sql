-- What must be known before tickets are read: each source's blind spots, and the titles of the drop-down fields.
with sources as (
{sources}
),

unread as (
    select distinct source_name
    from {fct_backlog_daily}
    where ticket_count is null and backlog_date between cast(%s as date) and cast(%s as date)
)

select
    sources.*,
    unread.source_name is not null as is_partly_read,
    drop_downs.field_id,
    coalesce(drop_downs.title, drop_downs.field_id) as title
from sources
left join unread on sources.source_name = unread.source_name
left join {dim_custom_field} as drop_downs
    on
        sources.source_name = drop_downs.source_name
        and drop_downs.field_type = 'select'
        and (drop_downs.is_active or drop_downs.inactive_reason = 'column_limit')
order by sources.source_name, drop_downs.field_id
