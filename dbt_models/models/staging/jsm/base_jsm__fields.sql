{{ config(materialized='table') }}

with definitions as (
    select
        source_name,
        record_id as field_id,
        title,
        kind,
        {{ regex_replace('plugin', '^.*:', "''") }} as plugin_type,
        is_deleted
    from ({{ raw_records('jsm', 'fields', {
        'title': 'name',
        'kind': 'schema.type',
        'plugin': 'schema.custom',
    }) }}) as records
    where record_id like 'customfield%'
),

used as (
    select
        source_name,
        field_id,
        max(case when is_sla then 1 else 0 end) = 1 as is_sla,
        max(value_index) is not null as is_list,
        max(coalesce(option_id, request_type_id)) is not null as has_options
    from {{ ref('base_jsm__values') }}
    where field_id is not null
    group by source_name, field_id
)

-- Ids differ by site, so a field is known by its type. One whose definition was never loaded goes by its values.
select
    coalesce(definitions.source_name, used.source_name) as source_name,
    coalesce(definitions.field_id, used.field_id) as field_id,
    coalesce(definitions.title, used.field_id) as title,
    case
        when definitions.plugin_type = 'sd-sla-field' or used.is_sla then 'sla'
        when definitions.plugin_type = 'sd-customer-organizations' then 'organizations'
        when definitions.plugin_type = 'sd-request-participants' then 'participants'
        when definitions.plugin_type = 'sd-request-feedback' then 'rating'
        when definitions.plugin_type = 'atlassian-team' then 'team'
        when definitions.plugin_type = 'gh-lexo-rank' then 'rank'
        else 'custom'
    end as purpose,
    case
        when definitions.kind = 'array' or used.is_list then 'multi_select'
        when definitions.kind in ('option', 'option-with-child') or used.has_options then 'select'
        when definitions.kind in ('number', 'date') then definitions.kind
        when definitions.kind = 'datetime' then 'timestamp'
        else 'text'
    end as field_type,
    not coalesce(definitions.is_deleted, false) as is_active
from definitions
full outer join used on definitions.source_name = used.source_name and definitions.field_id = used.field_id
