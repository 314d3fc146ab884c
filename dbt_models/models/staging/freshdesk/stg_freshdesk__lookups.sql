with agents as (
    {{ raw_versions('freshdesk', 'agents') }}
),

teams as (
    -- Only the versions that change a group's hours: the others come with every change of its members.
    select * from (
        select
            record_id, source_name, business_hour_id, valid_from,
            lag(business_hour_id) over (partition by source_name, record_id order by _seq) as former_id
        from ({{ raw_history('freshdesk', 'groups', {'business_hour_id': 'business_hour_id'}) }}) as records
    ) as versions
    where coalesce(business_hour_id, '') <> coalesce(former_id, '')
),

names as (
    {{ freshdesk_names() }}
),

survey_versions as (
    {{ raw_versions('freshdesk', 'csat_surveys') }}
)

{{ lookup_rows('person', 'agents', ['record_id'], user='record_id') }}
{% for label, relation, columns in [
    ('schedules', 'teams', ['record_id', 'business_hour_id', 'valid_from']),
    ('surveys', 'survey_versions', ['record_id', '_seq']),
    ('names', 'names', ['list_name', 'record_id', 'name']),
    ('statuses', ref('base_freshdesk__statuses'), ['status', 'label', 'stops_timer']),
    ('custom fields', ref('base_freshdesk__fields'), ['field_id', 'name', 'owns_name']),
    ('policies', ref('base_freshdesk__sla_targets'), [
        'policy_id', 'policy_name', 'policy_order', 'priority', 'metric', 'target_seconds', 'is_business_hours',
        'applies_from', 'applies_to',
    ]),
] %}
union all
{{ lookup_rows(label, relation, columns) }}
{% endfor %}
