{{ config(materialized='table') }}

{% set named_values = ['status', 'priority', 'team', 'organization'] %}

-- An issue's comments, changes and clocks are built with it.
{% call listed_changes('jsm_fivetran') %}
{% for stream, table, column in [
    ('issues', 'issue', 'id'),
    ('issues', 'comment', 'issue_id'),
    ('issues', 'issue_field_history', 'issue_id'),
    ('issues', 'issue_multiselect_history', 'issue_id'),
    ('issues', 'issue_property', 'issue_id'),
    ('issues', 'issue_link', 'issue_id'),
    ('issues', 'issue_link', 'related_issue_id'),
    ('issues', 'sla', 'issue_id'),
    ('users', 'user', 'id'),
    ('users', 'user_group', 'user_id'),
    ('users', 'project_role_actor', 'user_id'),
] %}
{{ resynced_records('jsm', stream, table, column) }}
union all
{% endfor %}
{% for table, column, via, lookups in [
    ('issue', 'id', 'status', ['status']),
    ('issue', 'id', 'project', ['project']),
    ('issue', 'id', 'priority', ['priority']),
    ('issue', 'id', 'issue_type', ['issue_type']),
    ('issue', 'id', 'work_type', ['issue_type']),
    ('issue_field_history', 'issue_id', 'field_id', ['field']),
    ('issue_field_history', 'issue_id', 'value', named_values + ['request_type']),
    ('issue_multiselect_history', 'issue_id', 'field_id', ['field']),
    ('issue_multiselect_history', 'issue_id', 'value', named_values),
] %}
{{ referring_records('jsm', 'issues', table, column, via, changed_lookups(lookups)) }}
union all
{% endfor %}
{{ referring_records(
    'jsm', 'users', 'user_group', 'user_id', 'group_name',
    newly_synced('jsm', 'project_role_actor', {'id': 'group_name'})
) }}
union all
{% call added_or_removed('jsm_fivetran', 'jsm', ['issues', 'users']) %}
    select issues.source_name, 'issues' as stream, issues.id
    from ({{ fivetran_rows('jsm', 'issue', {'id': 'id', 'project_id': 'project'}) }}) as issues
    left join {{ ref('base_jsm_fivetran__other_projects') }} as other_projects
        on issues.source_name = other_projects.source_name and issues.project_id = other_projects.id
    where other_projects.id is null
    union all
    select source_name, 'users', id from ({{ fivetran_rows('jsm', 'user', {'id': 'id'}) }}) as people
{% endcall %}
{% endcall %}
