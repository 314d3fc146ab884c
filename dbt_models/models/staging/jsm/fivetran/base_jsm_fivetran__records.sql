{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

with history as (
    select * from {{ ref('base_jsm_fivetran__history') }}
),

requests as (
    select listed.*
    from ({{ fivetran_rows('jsm', 'issue', {
        'id': 'id',
        'issue_key': 'key',
        'summary': 'summary',
        'description': 'description',
        'project_id': 'project',
        'parent_issue_id': 'parent_id',
        'issue_type_id': 'issue_type',
        'work_type_id': 'work_type',
        'status_id': 'status',
        'priority_id': 'priority',
        'reporter_id': 'reporter',
        'assignee_id': 'assignee',
        'created_at': 'created::timestamp',
        'updated_at': 'updated::timestamp',
        'resolved_at': 'resolved::timestamp',
        'category_changed_at': 'status_category_changed::timestamp',
    }, listed=('id', 'issues')) }}) as listed
    left join {{ ref('base_jsm_fivetran__other_projects') }} as other_projects
        on listed.source_name = other_projects.source_name and listed.project_id = other_projects.id
    where other_projects.id is null
),

statuses as (
    select
        *,
        case category_id when '2' then 'new' when '4' then 'indeterminate' when '3' then 'done' end as category_key
    from ({{ fivetran_rows('jsm', 'status', {
        'id': 'id',
        'name': 'name',
        'category_id': 'status_category_id',
    }) }}) as listed
),

comments as (
    select listed.*
    from ({{ fivetran_rows('jsm', 'comment', {
        'id': 'id',
        'issue_id': 'issue_id',
        'author_id': 'author_id',
        'body': 'body',
        'created_at': 'created::timestamp',
        'is_public': 'is_public::boolean',
        'restricted_to': 'visibility_type',
    }, listed=('issue_id', 'issues')) }}) as listed
    inner join requests on listed.source_name = requests.source_name and listed.issue_id = requests.id
),

custom_values as (
    {% for table, is_list in [('issue_field_history', 0), ('issue_multiselect_history', 1)] %}
    {{ 'union all' if not loop.first }}
    select
        listed.source_name,
        listed.issue_id,
        listed.field_id,
        listed.given,
        known.is_request_type,
        listed.set_at,
        listed.author_id,
        listed._loaded_at,
        {{ is_list }} as is_list,
        coalesce(
            listed.is_active,
            listed.set_at = max(listed.set_at) over (partition by listed.source_name, listed.issue_id, listed.field_id)
        ) as is_present
    from ({{ fivetran_rows('jsm', table, {
        'issue_id': 'issue_id',
        'field_id': 'field_id',
        'set_at': 'time::timestamp',
        'given': 'value',
        'author_id': 'author_id',
        'is_active': 'is_active::boolean',
    }, superseded=true, listed=('issue_id', 'issues')) }}) as listed
    inner join {{ ref('base_jsm_fivetran__fields') }} as known
        on listed.source_name = known.source_name and listed.field_id = known.id
    where known.purpose = 'custom' and not listed.is_deleted
    {% endfor %}
),

-- Each time that labels or a custom field's choices are set, all of them are written.
value_sets as (
    select
        source_name,
        issue_id,
        field_id,
        set_at,
        max(author_id) as author_id,
        max(_loaded_at) as _loaded_at,
        {{ string_list('given', 'given', ' ') }} as listed
    from (
        select source_name, issue_id, field_id, set_at, author_id, _loaded_at, to_id as given from history
        where purpose = 'labels'
        union all
        select source_name, issue_id, field_id, set_at, author_id, _loaded_at, given from custom_values
    ) as written
    group by source_name, issue_id, field_id, set_at
),

settings as (
    select
        source_name, issue_id, field_id, set_at, author_id, from_id, from_name, to_id, to_name, place, _loaded_at,
        coalesce(from_id, '') <> coalesce(to_id, '') as differs
    from history
    where purpose in ('status', 'priority', 'assignee', 'team')
    union all
    {% set in_order = 'partition by source_name, issue_id, field_id order by set_at' %}
    select
        source_name, issue_id, field_id, set_at, author_id, {{ as_type('null', 'text') }},
        lag(listed) over ({{ in_order }}), {{ as_type('null', 'text') }}, listed, row_number() over ({{ in_order }}),
        _loaded_at, coalesce(lag(listed) over ({{ in_order }}), '') <> coalesce(listed, '')
    from value_sets
),

-- A field's first value is written with the issue's creation time, and is not a change.
changes as (
    select settings.*
    from settings
    inner join requests on settings.source_name = requests.source_name and settings.issue_id = requests.id
    where
        settings.differs
        and (settings.place > 1 or (settings.field_id <> 'status' and settings.set_at > requests.created_at))
),

present_values as (
    select
        source_name,
        issue_id,
        field_id,
        case
            when purpose = 'team' then max({{ json_object_text({'id': 'to_id', 'name': 'to_name'}) }})
            else {{ array_json(
                "case purpose when 'labels' then " ~ json_written('to_id')
                ~ " when 'participants' then " ~ jsm_person_text('to_id')
                ~ ' else ' ~ json_object_text({'id': 'to_id', 'name': 'to_name'}) ~ ' end',
                'to_id'
            ) }}
        end as value_text
    from history
    where is_present and to_id is not null and purpose not in ('status', 'priority', 'assignee')
    group by source_name, issue_id, field_id, purpose
    union all
    select
        source_name,
        issue_id,
        field_id,
        case
            when max(is_list) = 1 then {{ array_json(json_written('given'), 'given') }}
            else max({{ json_written('given') }})
        end
    from custom_values
    where is_present and given is not null
    group by source_name, issue_id, field_id
),

request_types as (
    select chosen.source_name, chosen.issue_id, min(chosen.given) as id, min(listed.name) as name
    from custom_values as chosen
    inner join ({{ fivetran_rows('jsm', 'request_type', {'id': 'id', 'name': 'name'}) }}) as listed
        on chosen.source_name = listed.source_name and chosen.given = listed.id
    where chosen.is_request_type and chosen.is_present
    group by chosen.source_name, chosen.issue_id
),

causes as (
    select source_name, caused_id, min(cause_id) as cause_id
    from (
        {% for wording, caused, cause in [
            ('causes', 'related_issue_id', 'issue_id'), ('is caused by', 'issue_id', 'related_issue_id'),
        ] %}
        {{ 'union all' if not loop.first }}
        select source_name, caused_id, cause_id
        from ({{ fivetran_rows('jsm', 'issue_link', {
            'caused_id': caused, 'cause_id': cause, 'wording': 'relationship',
        }, listed=(caused, 'issues')) }}) as listed
        where lower(wording) = '{{ wording }}' and not is_deleted
        {% endfor %}
    ) as links
    group by source_name, caused_id
),

field_members as (
    select
        source_name,
        issue_id,
        {{ string_list(json_written('field_id') ~ " || ':' || value_text", 'field_id', ',') }} || ',' as members
    from present_values
    group by source_name, issue_id
),

moves as (
    select source_name, issue_id, min(set_at) as began_at, max(case when is_present then to_id end) as status_id
    from history
    where purpose = 'status'
    group by source_name, issue_id
),

issues as (
    select
        requests.*,
        coalesce(statuses.name, requests.status_id) as status_name,
        statuses.category_key,
        coalesce(priorities.name, requests.priority_id) as priority_name,
        issue_types.name as type_name,
        projects.name as project_name,
        request_types.id as request_type_id,
        request_types.name as request_type,
        coalesce(causes.cause_id, requests.parent_issue_id) as parent_ticket_id,
        field_members.members,
        issue_properties.channel,
        issue_properties.feedback,
        moves.began_at <= {{ add_minutes('requests.created_at', 1) }} and moves.status_id = requests.status_id
            as has_history
    from requests
    left join statuses on requests.source_name = statuses.source_name and requests.status_id = statuses.id
    left join ({{ fivetran_rows('jsm', 'priority', {'id': 'id', 'name': 'name'}) }}) as priorities
        on requests.source_name = priorities.source_name and requests.priority_id = priorities.id
    left join ({{ fivetran_rows('jsm', 'issue_type', {'id': 'id', 'name': 'name'}) }}) as issue_types
        on
            requests.source_name = issue_types.source_name
            and coalesce(requests.work_type_id, requests.issue_type_id) = issue_types.id
    left join ({{ fivetran_rows('jsm', 'project', {'id': 'id', 'name': 'name'}) }}) as projects
        on requests.source_name = projects.source_name and requests.project_id = projects.id
    left join request_types on requests.source_name = request_types.source_name and requests.id = request_types.issue_id
    left join causes on requests.source_name = causes.source_name and requests.id = causes.caused_id
    left join field_members on requests.source_name = field_members.source_name and requests.id = field_members.issue_id
    left join {{ ref('base_jsm_fivetran__properties') }} as issue_properties
        on requests.source_name = issue_properties.source_name and requests.id = issue_properties.issue_id
    left join moves on requests.source_name = moves.source_name and requests.id = moves.issue_id
),

slas as (
    select listed.*
    from {{ ref('base_jsm_fivetran__slas') }} as listed
    inner join requests on listed.source_name = requests.source_name and listed.issue_id = requests.id
),

-- Jira gives every app the first of these roles, and a service project's agents the second.
account_types as (
    select
        actors.source_name,
        coalesce(actors.user_id, members.user_id) as user_id,
        min(case when roles.name = 'Service Desk Team' then 'atlassian' else 'app' end) as account_type
    from ({{ fivetran_rows('jsm', 'project_role_actor', {
        'role_id': 'project_role_id', 'user_id': 'user_id', 'group_name': 'group_name',
    }) }}) as actors
    inner join ({{ fivetran_rows('jsm', 'project_role', {'id': 'id', 'name': 'name'}) }}) as roles
        on actors.source_name = roles.source_name and actors.role_id = roles.id
    left join ({{ fivetran_rows('jsm', 'user_group', {'user_id': 'user_id', 'group_name': 'group_name'}) }}) as members
        on actors.source_name = members.source_name and actors.group_name = members.group_name
    where roles.name in ('atlassian-addons-project-access', 'Service Desk Team') and not actors.is_deleted
    group by actors.source_name, coalesce(actors.user_id, members.user_id)
),

people as (
    select listed.*, account_types.account_type
    from ({{ fivetran_rows('jsm', 'user', {
        'id': 'id',
        'name': 'name',
        'email': 'email',
        'is_active': 'is_active::boolean',
    }, listed=('id', 'users')) }}) as listed
    left join account_types on listed.source_name = account_types.source_name and listed.id = account_types.user_id
),

present as (
    {# A total is the least that must be loaded for the comments or the history to be whole. #}
    {% set system_fields = json_object_text({
        'summary': 'summary',
        'description': 'description',
        'project': {'id': 'project_id', 'name': 'project_name'},
        'parent': {'id': 'parent_ticket_id'},
        'requestType': {'id': 'request_type_id', 'name': 'request_type'},
        'issuetype': {'name': 'type_name'},
        'status': {'id': 'status_id', 'name': 'status_name', 'statusCategory': {'key': 'category_key'}},
        'priority': {'name': 'priority_name'},
        'reporter': [jsm_person_text('reporter_id')],
        'assignee': [jsm_person_text('assignee_id')],
        'created': 'created_at',
        'resolutiondate': 'resolved_at',
        'statuscategorychangedate': 'category_changed_at',
        'comment': {'total': '0'},
    }) %}
    select
        {{ as_record('issues', 'id', {
            'key': 'issue_key',
            'fields': ["'{' || coalesce(members, '') || substring(" ~ system_fields ~ ', 2)'],
            'changelog': {'total': 'case when has_history then 0 end'},
            'properties': {
                'request.channel.type': {'value': 'channel'},
                'service-request-feedback-comment': ['feedback'],
            },
        }, updated_at='updated_at') }}
    from issues
    union all
    select
        {{ as_record('comments', 'id', {
            'author': [jsm_person_text('author_id')],
            'body': 'body',
            'created': 'created_at',
            'jsdPublic': boolean_text('is_public'),
            'visibility': {'type': 'restricted_to'},
        }, 'issue_id') }}
    from comments
    union all
    select
        {{ as_record('changelogs', "issue_id || '_' || field_id || '_' || " ~ as_type('place', 'text'), {
            'author': [jsm_person_text('author_id')],
            'items': [singleton_json({
                'fieldId': 'field_id',
                'fieldtype': "case when field_id like 'customfield%' then 'custom' end",
                'from': 'from_id',
                'fromString': 'from_name',
                'to': 'to_id',
                'toString': 'to_name',
            })],
        }, 'issue_id', 'set_at', 'false') }}
    from changes
    union all
    select {{ as_record('statuses', 'id', {'name': 'name', 'statusCategory': {'key': 'category_key'}}) }}
    from statuses
    union all
    select
        {{ as_record('fields', 'field_id', {
            'name': 'field_name',
            'options': ['option_list'],
            'schema': {'type': 'kind', 'custom': "case purpose when 'team' then 'atlassian-team'"
                ~ " when 'organizations' then 'sd-customer-organizations'"
                ~ " when 'participants' then 'sd-request-participants' end"},
        }, deleted='false') }}
    from {{ ref('base_jsm_fivetran__definitions') }}
    union all
    select
        {{ as_record('slas', "issue_id || ':' || sla_id", {
            'name': 'sla_id',
            'completedCycles': ['completed_cycles'],
            'ongoingCycle': ['ongoing_cycle'],
        }, 'issue_id', deleted='false') }}
    from slas
    union all
    select
        {{ as_record('users', 'id', {
            'accountId': 'id',
            'accountType': "case when name = 'Automation for Jira' then 'app' else account_type end",
            'displayName': 'name',
            'emailAddress': 'email',
            'active': boolean_text('is_active'),
        }) }}
    from people
),

{{ changed_records(
    'jsm_fivetran', 'jsm', by_parent={'comments': 'issues', 'changelogs': 'issues', 'slas': 'issues'},
    whole=['statuses', 'fields'],
) }}
