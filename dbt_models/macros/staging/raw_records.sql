{# Makes a `base_` model incremental. It must keep source_name, record_id and _seq, on a row for every record. #}
{% macro incremental_by_record() %}
    {{ config(
        materialized='incremental', incremental_strategy='delete+insert', unique_key=['source_name', 'record_id']
    ) }}
    {{- clustered_by(['source_name', 'record_id']) }}
{% endmacro %}


{# The last `_seq` of each source that this incremental model holds. #}
{% macro parsed_so_far() -%}
    (select source_name, max(_seq) as last_seq from {{ this }} group by source_name)
{%- endmacro %}


{# In an incremental model, the rows of an `incremental_by_record` one that changed since it was last built. #}
{% macro newly_parsed(relation) %}
select parsed.*
from {{ relation }} as parsed
    {%- if is_incremental() %}
left join {{ parsed_so_far() }} as marks on parsed.source_name = marks.source_name
where parsed._seq > coalesce(marks.last_seq, 0)
    {%- endif %}
{% endmacro %}


{# A raw table's rows, up to each source's last completed sync. #}
{% macro landed_rows(vendor, stream) %}
select raw_rows.*
from {{ source('raw_' ~ vendor, stream) }} as raw_rows
inner join (
    select source, max(last_seq) as last_seq
    from {{ source('raw_state', 'syncs') }}
    where vendor = '{{ vendor }}' and status = 'completed'
    group by source
) as completed on raw_rows.source = completed.source and raw_rows._seq <= completed.last_seq
{% endmacro %}


{#
    Every version of a stream's records that we landed, and the latest of those that a connector did. `with_history`
    gives a connector's earlier versions too, for one of the `settings_streams`.
#}
{% macro raw_versions(vendor, stream, only_new=false, with_history=false) %}
    {%- if with_history and var('connected', []) | selectattr('vendor', 'eq', vendor) | list %}
        {%- set copies = [connector_history()] %}
    {%- else %}
        {%- set copies = connector_copies(vendor) %}
    {%- endif %}
select
    landed.source as source_name,
    landed.id as record_id,
    landed.parent_id,
    landed.source_updated_at,
    landed.is_deleted,
    landed.payload,
    landed._loaded_at,
    landed._seq
    {%- if copies %}
from (
    {%- set envelope = 'source, id, parent_id, source_updated_at, is_deleted, payload, _loaded_at, _seq' %}
    select {{ envelope }} from ({{ landed_rows(vendor, stream) }}) as own
    where source not in (
        select source_name from {{ source('config', 'sources') }} where connector in ('airbyte', 'fivetran')
    )
        {%- for relation in copies %}
    union all
    select {{ envelope.replace('payload', json_document('payload') ~ ' as payload') }}
    from {{ relation }} as copied
    where vendor = '{{ vendor }}' and stream = '{{ stream }}'
        {%- endfor %}
) as landed
    {%- else %}
from ({{ landed_rows(vendor, stream) }}) as landed
    {%- endif %}
    {%- if only_new %}
left join {{ parsed_so_far() }} as parsed on landed.source = parsed.source_name
where
    landed._seq > coalesce(parsed.last_seq, 0)
    -- One bound for all sources lets the warehouse skip the older blocks.
    and landed._seq > (
        select min(coalesce(marks.last_seq, 0))
        from {{ source('config', 'sources') }} as sources
        left join {{ parsed_so_far() }} as marks
            on sources.source_name = marks.source_name
        where sources.vendor = '{{ vendor }}'
    )
    {%- endif %}
{% endmacro %}


{#
    The latest version of each record, tombstones included, with `fields` read from its payload as in `parse_json`.
    With `ticket`, which is 'record_id' or 'parent_id', only the records of the batch's tickets. In an incremental
    model, only the records that changed since it was last built.
#}
{% macro raw_records(vendor, stream, fields={}, ticket=none) %}
    {%- set versions = '(' ~ raw_versions(vendor, stream, only_new=is_incremental()) ~ ')' %}
    {#- Bare ids come first, since a warehouse can skip blocks by them. Other sources' tickets go at the end. #}
    {%- set batch_ids = '(select ticket_id from ' ~ ref('int_read_batch') ~ ')' if ticket %}
    {%- set latest %}(
select source_name, record_id, parent_id, source_updated_at, is_deleted, payload, _loaded_at, _seq
from (
    select versions.*, row_number() over (partition by source_name, record_id order by _seq desc) as newest
    from {{ versions }} as versions
    {%- if ticket == 'parent_id' %}
    -- A merge may have moved a record to another ticket since.
    where record_id in (select record_id from {{ versions }} as placed where parent_id in {{ batch_ids }})
    {%- elif ticket %}
    where {{ ticket }} in {{ batch_ids }}
    {%- endif %}
) as ranked
where newest = 1{{ ' and ' ~ in_batch(ticket) if ticket }}
    ){% endset %}
    {{ parse_json(latest, 'payload', fields) }}
{% endmacro %}


{#
    Every version of each record, with `fields` as in `raw_records`, for a stream whose `history` is "all". Each was
    in force from `valid_from` to `valid_to`, which are null before the first and after the last. `deleted_at` is on
    every version of a record that is deleted now. A change that the vendor does not date is dated by its load.
#}
{% macro raw_history(vendor, stream, fields={}) %}
    {%- set in_order = 'partition by source_name, record_id order by _seq' %}
    {%- set versions %}(
select bounded.*, lead(valid_from) over ({{ in_order }}) as valid_to
from (
    select
        dated.*,
        max(case when not is_first then changed_at end) over ({{ in_order }} rows unbounded preceding) as valid_from,
        max(case when is_last and is_deleted then changed_at end) over (partition by source_name, record_id)
            as deleted_at
    from (
        select
            versions.*,
            lag(_seq) over ({{ in_order }}) is null as is_first,
            lead(_seq) over ({{ in_order }}) is null as is_last,
            case
                when source_updated_at > lag(source_updated_at) over ({{ in_order }})
                    then {{ not_after('source_updated_at', '_loaded_at') }}
                else _loaded_at
            end as changed_at
        from ({{ raw_versions(vendor, stream, with_history=true) }}) as versions
    ) as dated
) as bounded
    ){% endset %}
    {{ parse_json(versions, 'payload', fields) }}
{% endmacro %}


{# For each of `raw_records` with a JSON array of domains, its source_name, record_id and `domains` as one text. #}
{% macro listed_domains(relation, column) %}
select
    source_name,
    record_id,
    {{ string_list(json_text('domain'), 'domain_index') }} as domains
from ({{ json_elements(relation, column, 'domain') }}) as elements
group by source_name, record_id
{% endmacro %}


{# The `organizations` of `raw_records` with name, external_id, and the JSON columns domain_names and custom_fields. #}
{% macro listed_organizations(relation) %}
select
    records.source_name,
    records.record_id as organization_id,
    records.name,
    domains.domains,
    coalesce(records.external_id, '') || ';'
    || coalesce({{ json_text(json_member('records.custom_fields', 'sources.account_id_field')) }}, '')
        as account_external_id
from {{ relation }} as records
inner join {{ source('config', 'sources') }} as sources on records.source_name = sources.source_name
left join ({{ listed_domains(relation, 'domain_names') }}) as domains
    on records.source_name = domains.source_name and records.record_id = domains.record_id
{% endmacro %}
