{{ config(materialized='table') }}

with exported as (
    select source_name, ticket_id, max(source_updated_at) as updated_at
    from {{ ref('base_export__parties') }}
    group by source_name, ticket_id
)

-- What a sync or a JSON import has loaded tells more than a row of an export, and so wins.
select exported.source_name, exported.ticket_id
from exported
left join (select distinct source_name, ticket_id from ({{ loaded_ticket_ids(with_exports=false) }}) as ids) as loaded
    on exported.source_name = loaded.source_name and exported.ticket_id = loaded.ticket_id
where loaded.ticket_id is null
{% for vendor, stream in ticket_streams() if export_traits()[vendor]['has_json'] %}
{% set versions = '(' ~ landed_rows(vendor, stream) ~ ')' %}
{% set older %}(
    select exported.source_name, exported.ticket_id, versions.payload
    from {{ versions }} as versions
    inner join (select source, id, max(_seq) as last_seq from {{ versions }} as landed group by source, id) as latest
        on versions.source = latest.source and versions._seq = latest.last_seq
    inner join exported on versions.source = exported.source_name and versions.id = exported.ticket_id
    where versions.source_updated_at < exported.updated_at and not versions.is_deleted
){% endset %}
union distinct
-- But no sync follows a JSON export, so its record gives way to a newer row.
select parsed.source_name, parsed.ticket_id
from ({{ parse_json(older, 'payload', {'is_exported': '_exported::boolean'}) }}) as parsed
where parsed.is_exported
{% endfor %}
