{{ config(enabled=var('connected', []) | length > 0) }}

-- A connector keeps only the present schedules, holidays, policies and fields, so their versions are kept here, as in
-- the raw tables. Nothing else could give them back, so they outlast a build that starts over, and their source.
{% set record = ['source', 'schema_name', 'vendor', 'stream', 'id'] %}
{% set columns = record + ['parent_id', 'source_updated_at', 'is_deleted', 'payload', '_loaded_at'] %}
{% set build = as_type(var('build', 0) | int, 'integer') %}

with schemas_read as (
    {{ connector_schemas() }}
),

present as (
    select {{ columns | join(', ') }}
    from (
        {% for relation in connector_copies() + in_place_settings() %}
        {{ 'union all' if not loop.first }}
        select {{ columns | reject('eq', 'schema_name') | join(', ') }} from {{ relation }}
        where not is_gone and vendor || ' ' || stream in ('{{ settings_streams() | join("', '") }}')
        {% endfor %}
    ) as records
    inner join schemas_read on records.source = schemas_read.source_name
),

{% if var('previous_build', 0) and load_relation(this) %}
{% set is_same_record %}
{% for name in record %}{{ ' and ' if not loop.first }}present.{{ name }} = kept.{{ name }}{% endfor %}
{% endset %}
{# The vendor did not edit the record, so a difference only shows that more or less of it has been synced. #}
{% set is_same_edit = 'present.source_updated_at = kept.source_updated_at and present.is_deleted = kept.is_deleted' %}
kept as (
    select
        {{ columns | join(', ') }},
        _seq,
        row_number() over (partition by {{ record | join(', ') }} order by _seq desc) = 1 as is_latest
    from {{ previous('stored_connector_history') }} as earlier
),

versions as (
    select
        {% for name in columns %}
        {{ 'coalesce(present.payload, kept.payload)' if name == 'payload' else 'kept.' ~ name }} as {{ name }},
        {% endfor %}
        kept._seq
    from kept
    left join present on {{ is_same_record }} and kept.is_latest and {{ is_same_edit }}
    union all
    select present.*, {{ build }}
    from present
    left join kept on {{ is_same_record }} and kept.is_latest
    where not coalesce(
        ({{ is_same_edit }}) or (present.payload = kept.payload and present.is_deleted = kept.is_deleted), false
    )
    union all
    -- A row that has left its table is dated by the source's latest sync.
    select
        kept.{{ record | join(', kept.') }}, kept.parent_id, kept.source_updated_at, true, kept.payload,
        syncs.synced_at, {{ build }}
    from kept
    inner join schemas_read on kept.source = schemas_read.source_name and kept.schema_name = schemas_read.schema_name
    inner join (
        select source_name, max(watermark) as synced_at from {{ source('config', 'connector_tables') }}
        group by source_name
    ) as syncs on kept.source = syncs.source_name
    left join present on {{ is_same_record }}
    where
        kept.is_latest
        and not kept.is_deleted
        and present.id is null
        and not ({{ is_unreadable_source('kept.source') }})
)
{% else %}
versions as (
    select present.*, {{ build }} as _seq from present
)
{% endif %}

select * from versions
