{#
    Selects a relation's rows with one more column: the plain text of a JSON column that holds a string or a tree in
    Atlassian Document Format. `node_type` is a column with that value's `type`.

    The tree is read as text, so its depth has no limit. Only leaves hold `text` or `url`, and only arrays order nodes,
    so the order of an object's keys cannot change the result.
#}
{% macro jsm_with_plain_text(relation, column, node_type, alias) %}
    {#- Respelled so that every quote left is a delimiter, and `~` is free to mark where a wanted string starts. #}
    {%- set escaped = namespace(sql=json_source(column)) %}
    {%- for found, code in [('chr(92) || chr(92)', '005c'), ('chr(92) || chr(34)', '0022'), ("'~'", '007e')] %}
        {%- set escaped.sql = 'replace(' ~ escaped.sql ~ ', ' ~ found ~ ", chr(92) || 'u" ~ code ~ "')" %}
    {%- endfor %}
    {#-
        Once the marks are gone, a bracket between two wanted strings is the edge of a block. Some hard breaks repeat
        their newline in `attrs`.
    #}
    {%- set strings = regex_replace_each(escaped.sql, [
        ('"marks"\\s*:\\s*\\[("[^"]*"|[^"\\]])*\\]', "''"),
        ('"attrs"\\s*:\\s*[{]\\s*"text"\\s*:\\s*"\\\\n"\\s*[}]', "''"),
        ('"type"\\s*:\\s*"hardBreak"', "'~' || chr(10) || chr(34)"),
        ('"type"\\s*:\\s*"date"', "'~[date]' || chr(34)"),
        ('"(text|url)"\\s*:\\s*"', "'~'"),
        ('^[^~]+', "''"),
        ('"[^~]*[\\[\\]][^~]*', 'chr(10)'),
        ('"[^~]*|~', "''"),
        ('^\\s+|\\s+$', "''"),
    ]) %}
    {%- set document %}'{"text":"' || replace({{ strings }}, chr(10), chr(92) || 'n') || '"}'{% endset %}
    {%- set wrapped %}(
select
    bodies.*,
    case when {{ node_type }} = 'doc' then {{ json_document(document) }} end as flattened
from {{ relation }} as bodies
    ){% endset %}
select
    unescaped.*,
    case when {{ node_type }} = 'doc' then flattened_text else {{ json_text(column) }} end as {{ alias }}
from ({{ parse_json(wrapped, 'flattened', {'flattened_text': 'text'}) }}) as unescaped
{% endmacro %}


{# The `parse_json` fields of a person embedded at `path`, as `<prefix>_id` and so on. #}
{% macro jsm_person(prefix, path) %}
    {%- do return({
        prefix ~ '_id': path ~ 'accountId',
        prefix ~ '_type': path ~ 'accountType',
        prefix ~ '_app_type': path ~ 'appType',
        prefix ~ '_name': path ~ 'displayName',
        prefix ~ '_email': path ~ 'emailAddress',
        prefix ~ '_is_active': path ~ 'active::boolean',
    }) %}
{% endmacro %}


{% macro jsm_person_columns(prefix) -%}
    {{ jsm_person(prefix, '') | join(', ') }}
{%- endmacro %}


{# The conformed status of a status category's key. Atlassian's examples spell two of them differently from sites. #}
{% macro jsm_category(key) -%}
    case
        when {{ key }} = 'new' then 'new'
        when {{ key }} in ('indeterminate', 'in-flight') then 'open'
        when {{ key }} in ('done', 'completed') then 'resolved'
    end
{%- endmacro %}


{#
    Jira names most things only inside issues. This selects the `columns` of the last sighting landed of each `key`.
    The first of them breaks a tie.
#}
{% macro jsm_latest(relation, key, columns) %}
    {%- set sighting = (['source_name', key] + columns) | join(', ') %}
select {{ sighting }}
from (
    select
        {{ sighting }},
        row_number() over (partition by source_name, {{ key }} order by max(_seq) desc, {{ columns[0] }}) as recency
    from {{ relation }} as seen
    where {{ key }} is not null
    group by {{ sighting }}
) as ranked
where recency = 1
{% endmacro %}


{# A person known only by id, as JSON text. Fivetran syncs no account type, but a portal-only account's id shows it. #}
{% macro jsm_person_text(id) %}
    {%- set account_type = 'case when ' ~ id ~ " like 'qm:%' then 'customer' end" %}
    {%- do return(json_object_text({'accountId': id, 'accountType': account_type})) %}
{% endmacro %}


{# One property of each issue, as JSON text, where Airbyte syncs it apart and under the issue's key. #}
{% macro jsm_synced_property(stream) %}
select issues.source_name, issues.record_id as ticket_id, synced.payload
from ({{ copied_records('jsm', stream) }}) as synced
inner join {{ ref('base_jsm__issues') }} as issues
    on synced.source_name = issues.source_name and synced.record_id = issues.issue_key
{% endmacro %}


{# Fivetran's lookup tables whose values are copied into other records, for `stored_connector_lookups`. #}
{% macro jsm_fivetran_lookup_tables() %}
    {%- do return(['field', 'status', 'priority', 'issue_type', 'team', 'organization', 'project', 'request_type']) %}
{% endmacro %}
