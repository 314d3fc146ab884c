{#
    For a vendor whose every account has business hours: a schedule named `unread` for each synced source that has none
    in `relation`. It covers no ticket, so the source counts 24x7, and `unreadable_records` warns of it.
#}
{% macro unread_schedules(vendor, relation) %}
    {%- set unread %}(
    select source_name, 'unread' as schedule_id
    from {{ source('config', 'sources') }}
    where
        vendor = '{{ vendor }}'
        and source_name not in (select source_name from {{ relation }})
        and (
            connector in ('airbyte', 'fivetran')
            or source_name in (select source from {{ source('raw_state', 'syncs') }} where kind in ('api', 'sweep'))
        )
    ) as unread{% endset %}
    {{- conform('schedules', unread, lacks=[
        'name', 'time_zone', 'default_rank', 'start_minute', 'end_minute', 'valid_from', 'valid_to', 'deleted_at',
    ]) }}
{% endmacro %}


{#
    The rows of a `raw_history` with one more column: `added_at`, for a record that is known to have been made after its
    source's first sync. That is its `created_at`, a column that the vendor may give. Without one it is the last sync
    before the record came, provided that its list had been read by then. Imported records have none.
#}
{% macro with_added_at(relation, created_at=none) %}
    {%- set created = 'versions.' ~ created_at if created_at else as_type('null', 'timestamp') %}
    {%- set is_earlier = "syncs.kind <> 'import' and syncs.last_seq < firsts._seq" %}
select
    versions.*,
    case
        when {{ created }} > arrivals.first_synced_at then {{ not_after(created, 'arrivals._loaded_at') }}
        when {{ created }} is null and arrivals.list_seq <= arrivals.earlier_seq then arrivals.last_synced_at
    end as added_at
from {{ relation }} as versions
left join (
    select
        firsts.source_name,
        firsts.record_id,
        firsts._loaded_at,
        firsts.list_seq,
        min(case when {{ is_earlier }} then syncs.recorded_at end) as first_synced_at,
        max(case when {{ is_earlier }} then syncs.recorded_at end) as last_synced_at,
        max(case when {{ is_earlier }} then syncs.last_seq end) as earlier_seq
    from (
        select
            source_name, record_id, _seq, _loaded_at, is_first,
            min(_seq) over (partition by source_name, parent_id) as list_seq
        from {{ relation }}
    ) as firsts
    inner join {{ source('config', 'sources') }} as sources on firsts.source_name = sources.source_name
    inner join {{ source('raw_state', 'syncs') }} as syncs
        on sources.source_name = syncs.source and sources.vendor = syncs.vendor
    where firsts.is_first and syncs.status = 'completed' and sources.connector not in ('airbyte', 'fivetran')
    group by firsts.source_name, firsts.record_id, firsts._loaded_at, firsts.list_seq
    having
        min(case when syncs.last_seq >= firsts._seq then syncs.step end)
        = min(case when syncs.last_seq >= firsts._seq and syncs.kind <> 'import' then syncs.step end)
    {%- if var('connected', []) %}
    union all
    -- A connector's table may have been only partly filled, so an addition is known only by its `created_at`.
    select firsts.source_name, firsts.record_id, firsts._loaded_at, null, began.first_synced_at, null, null
    from {{ relation }} as firsts
    inner join (
        select source, min(_loaded_at) as first_synced_at from {{ connector_history() }} as history group by source
    ) as began on firsts.source_name = began.source
    where firsts.is_first
    {%- endif %}
) as arrivals on versions.source_name = arrivals.source_name and versions.record_id = arrivals.record_id
{% endmacro %}


{# For each schedule whose holidays, in `stream`, have never been read: one that may fall on any day. #}
{% macro unread_holidays(vendor, stream) %}
    {%- set unread %}(
    select
        notes.source_name,
        notes.schedule_id,
        '1970-01-01' as starts_at,
        '2200-01-01' as ends_at,
        true as is_unknown
    from ({{ raw_records(vendor, 'unread', {'schedule_id': 'key'}) }}) as notes
    left join (select distinct source_name, parent_id from ({{ raw_versions(vendor, stream) }}) as versions) as listed
        on notes.source_name = listed.source_name and notes.schedule_id = listed.parent_id
    where notes.parent_id = '{{ stream }}' and not notes.is_deleted and listed.parent_id is null
    ) as unread{% endset %}
    {{- conform('holidays', unread, has=['is_unknown'], lacks=['name', 'is_open', 'valid_from', 'valid_to']) }}
{% endmacro %}
