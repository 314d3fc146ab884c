{{ config(enabled=var('connected', []) | length > 0) }}

-- A connector keeps only the present schedules, holidays, policies and fields, so their versions are kept here, as in
-- the raw tables. Nothing else could give them back, so they outlast a build that starts over.
{% set envelope = 'source, vendor, stream, id, parent_id, source_updated_at, is_deleted, payload, _loaded_at' %}
{% set build = as_type(var('build', 0) | int, 'integer') %}

with origins as (
    -- Tables in another place may be another account's.
    {% for connection in var('connected', []) %}
    {{ 'union all' if not loop.first }}
    {% set origin = [connection.connector, connection.database or '', connection.schema] | join(' ') %}
    select
        {{ as_type("'" ~ connection.name ~ "'", 'text') }} as source_name,
        {{ as_type("'" ~ origin ~ "'", 'text') }} as origin
    {% endfor %}
),

present as (
    select records.*, origins.origin
    from (
        {% for relation in connector_copies() + in_place_settings() %}
        {{ 'union all' if not loop.first }}
        select {{ envelope }} from {{ relation }}
        where not is_gone and vendor || ' ' || stream in ('{{ settings_streams() | join("', '") }}')
        {% endfor %}
    ) as records
    inner join origins on records.source = origins.source_name
),

{% if var('previous_build', 0) and load_relation(this) %}
kept as (
    select {{ envelope }}, earlier.origin, _seq
    from {{ previous('stored_connector_history') }} as earlier
    inner join origins on earlier.source = origins.source_name and earlier.origin = origins.origin
),

latest as (
    select *
    from (
        select kept.*, row_number() over (partition by source, stream, id order by _seq desc) as newest from kept
    ) as ranked
    where newest = 1
),

{% set is_same_record -%}
    present.source = latest.source and present.stream = latest.stream and present.id = latest.id
{%- endset %}
versions as (
    select * from kept
    union all
    select present.*, {{ build }}
    from present
    left join latest on {{ is_same_record }}
    where latest.id is null or present.payload <> latest.payload or present.is_deleted <> latest.is_deleted
    union all
    -- A row that has left its table is dated by the source's latest sync.
    select
        latest.source, latest.vendor, latest.stream, latest.id, latest.parent_id, latest.source_updated_at, true,
        latest.payload, syncs.synced_at, latest.origin, {{ build }}
    from latest
    inner join (
        select source_name, max(watermark) as synced_at from {{ source('config', 'connector_tables') }}
        group by source_name
    ) as syncs on latest.source = syncs.source_name
    left join present on {{ is_same_record }}
    where present.id is null and not latest.is_deleted and not ({{ is_unreadable_source('latest.source') }})
)
{% else %}
versions as (
    select present.*, {{ build }} as _seq from present
)
{% endif %}

select * from versions
