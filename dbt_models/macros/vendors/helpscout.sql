{# The `custom_` columns of a Fivetran table, as Help Scout's JSON array of custom values. `key` identifies each. #}
{% macro helpscout_custom_values(found, key) %}
    {%- set entries, lists = [], [] %}
    {%- for name, value in custom_members(found).items() %}
        {%- set title = "'" ~ name.replace('_', ' ') ~ "'" %}
        {%- do entries.append(json_object_text({key: "'" ~ name ~ "'", 'name': title, 'value': value})) %}
    {%- endfor %}
    {%- for batch in entries | batch(50) %}{% do lists.append(comma_joined(batch)) %}{% endfor %}
    {%- do return(as_type("'[' || " ~ (lists | join(" || ',' || ") or "''") ~ " || ']'", 'text')) %}
{% endmacro %}


{% macro helpscout_fivetran_lookup_tables() %}
    {%- do return(['tag_history']) %}
{% endmacro %}


{# The name of each inbox. #}
{% macro helpscout_mailboxes() %}
select source_name, record_id as mailbox_id, name
from ({{ raw_records('helpscout', 'mailboxes', {'name': 'name'}) }}) as records
{% endmacro %}
