-- Fivetran does not sync a field's type, so Jira's own fields are known by their English names.
select
    listed.source_name,
    listed.id,
    listed.name,
    case
        when listed.id in ('status', 'priority', 'assignee', 'labels') then listed.id
        when lower(listed.name) = 'team' then 'team'
        when lower(listed.name) = 'organizations' then 'organizations'
        when lower(listed.name) = 'request participants' then 'participants'
        when listed.id like 'customfield%' and lower(listed.name) <> 'rank' then 'custom'
    end as purpose,
    lower(listed.name) like '%request type' as is_request_type
from ({{ fivetran_rows('jsm', 'field', {'id': 'id', 'name': 'name'}) }}) as listed
where not listed.is_deleted
