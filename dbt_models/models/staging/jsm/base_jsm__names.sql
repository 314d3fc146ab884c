-- The present names of projects and request types. An issue keeps the ones that it was last read with.
with project as (
    select source_name, project_id as id, project_name as name, _seq from {{ ref('base_jsm__issues') }}
    where project_name is not null
    union all
    select source_name, project_id, project_name, _seq
    from ({{ raw_records('jsm', 'service_desks', {
        'project_id': 'projectId', 'project_name': 'projectName',
    }) }}) as desks
    where project_name is not null
),

request_type as (
    select source_name, request_type_id as id, label as name, _seq from {{ ref('base_jsm__values') }}
    union all
    select source_name, request_type_id, request_type, _seq from {{ ref('base_jsm__issues') }}
)

{% for kind in ['project', 'request_type'] %}
{{ 'union all' if not loop.first }}
select source_name, {{ as_type("'" ~ kind ~ "'", 'text') }} as kind, id, name
from ({{ jsm_latest(kind, 'id', ['name']) }}) as latest
{% endfor %}
