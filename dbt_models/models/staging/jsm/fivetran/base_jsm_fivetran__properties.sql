-- Jira gives a property as JSON, as in {"value":"email"}. Text of any other shape is not read.
{% set from_channel = 'nullif(' ~ regex_replace('given', '^.*"value" *: *"', "''") ~ ', given)' %}
-- A comment goes on as JSON, so it must be valid: without its escapes and spaces, it is one plain string.
{% set unescaped = regex_replace('given', '\\\\("|\\\\|[/bfnrt]|u[0-9a-fA-F]{4})| ', "''") %}
{% set outline = regex_replace(unescaped, '\\\\|\\s', "'\"'") %}
select
    source_name,
    issue_id,
    max(case
        when property_key = 'request.channel.type' then nullif({{ regex_replace(from_channel, '".*$', "''") }}, '')
    end) as channel,
    max(case
        when
            property_key = 'service-request-feedback-comment'
            and {{ regex_replace(outline, '^[{]"comment":"[^"]*"[}]$', "''") }} <> {{ outline }}
            then given
    end) as feedback
from ({{ fivetran_rows('jsm', 'issue_property', {
    'issue_id': 'issue_id', 'property_key': 'key', 'given': 'value',
}, listed=('issue_id', 'issues')) }}) as listed
where property_key in ('request.channel.type', 'service-request-feedback-comment') and not is_deleted
group by source_name, issue_id
