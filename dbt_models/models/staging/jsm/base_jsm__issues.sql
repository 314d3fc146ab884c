{{ incremental_by_record() }}

with issues as (
    {{ raw_records('jsm', 'issues', dict({
        'issue_key': 'key',
        'summary': 'fields.summary',
        'description': 'fields.description::json',
        'description_type': 'fields.description.type',
        'project_id': 'fields.project.id',
        'project_name': 'fields.project.name',
        'parent_issue_id': 'fields.parent.id',
        'issue_links': 'fields.issuelinks::json',
        'request_type_id': 'fields.requestType.id',
        'request_type': 'fields.requestType.name',
        'issue_type': 'fields.issuetype.name',
        'status_id': 'fields.status.id',
        'status_name': 'fields.status.name',
        'category_key': 'fields.status.statusCategory.key',
        'priority': 'fields.priority.name',
        'labels': 'fields.labels::json',
        'created_at': 'fields.created::timestamp',
        'resolved_at': 'fields.resolutiondate::timestamp!',
        'category_changed_at': 'fields.statuscategorychangedate::timestamp!',
        'comment_total': 'fields.comment.total::integer',
        'changelog_total': 'changelog.total::integer',
        'properties': 'properties::json',
    }, **dict(jsm_person('reporter', 'fields.reporter.'), **jsm_person('assignee', 'fields.assignee.')))) }}
),

links as (
    {{ json_elements('(select source_name, record_id, issue_links from issues)', 'issue_links', 'link') }}
),

causes as (
    select source_name as link_source, record_id as caused_id, min(cause_id) as cause_id
    from ({{ parse_json('links', 'link', {
        'cause_id': 'inwardIssue.id', 'link_type': 'type.name', 'wording': 'type.inward',
    }) }}) as parsed
    where link_type = 'Problem/Incident' or lower(wording) = 'is caused by'
    group by source_name, record_id
)

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    source_updated_at,
    is_deleted,
    issue_key,
    summary,
    description_text,
    project_id,
    project_name,
    coalesce(causes.cause_id, described.parent_issue_id) as parent_ticket_id,
    -- Only a record made from Fivetran's tables has these two. Jira gives them in a custom field.
    request_type_id,
    request_type,
    issue_type,
    status_id,
    status_name,
    category_key,
    priority,
    labels,
    created_at,
    resolved_at,
    category_changed_at,
    comment_total,
    changelog_total,
    {{ json_text(json_member(json_member('properties', "'request.channel.type'"), "'value'")) }} as channel,
    {{ json_text(json_member(json_member('properties', "'service-request-feedback-comment'"), "'comment'")) }}
        as rating_comment,
    {{ jsm_person_columns('reporter') }},
    {{ jsm_person_columns('assignee') }}
from ({{ jsm_with_plain_text('issues', 'description', 'description_type', 'description_text') }}) as described
left join causes on described.source_name = causes.link_source and described.record_id = causes.caused_id
