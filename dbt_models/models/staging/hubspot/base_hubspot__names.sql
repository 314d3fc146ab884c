-- The names of what a ticket refers to by id.
{% for stream, key in [('pipelines', 'label'), ('inboxes', 'name'), ('brands', 'name')] %}
{{ 'union all' if not loop.first }}
select source_name, {{ as_type("'" ~ stream ~ "'", 'text') }} as kind, record_id as id, name
from ({{ raw_records('hubspot', stream, {'name': key}) }}) as records
{% endfor %}
