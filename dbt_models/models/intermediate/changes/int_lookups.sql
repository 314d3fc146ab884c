{{ config(materialized='ephemeral') }}

with named_teams as (
    select * from {{ ref('int_teams') }}
    where lower(trim(name)) in (
        select lower(value) from {{ source('config', 'sla_policy_values') }}
        union all
        select lower(value) from {{ source('config', 'exclusions') }}
        union all
        select lower(value) from {{ source('config', 'escalation_rules') }}
    )
),

windows as (
    select
        windows.*,
        known.time_zone as known_zone
    from {{ ref('int_schedule_windows') }} as windows
    left join {{ source('config', 'time_zones') }} as known on windows.time_zone = known.time_zone
),

-- An erased address may be on any ticket of a connector's source, so it has them all read again. Erased subjects and
-- bodies need no digest: they are recorded before their rows are first read, or else everything is rebuilt.
erased as (
    select
        sources.source_name,
        erasures.kind,
        erasures.erased_key,
        case when erasures.kind = 'user' then erasures.erased_key end as user_id,
        case when erasures.kind = 'ticket' then erasures.erased_key end as ticket_id
    from {{ source('raw_state', 'erasures') }} as erasures
    inner join {{ source('config', 'sources') }} as sources
        on coalesce(erasures.source, sources.source_name) = sources.source_name
    where
        erasures.kind in ('user', 'ticket')
        or (erasures.kind = 'address' and sources.connector in ('airbyte', 'fivetran'))
)

select * from {{ ref('stg_all__lookups') }}
union all
{{ lookup_rows('person', ref('int_users'), ['role', 'is_ai_agent', 'email', 'organization_id'], user='user_id') }}
union all
{{ lookup_rows('unread record', ref('stg_all__unread_tickets'), ['ticket_id'], ticket='ticket_id') }}
union all
{{ lookup_rows('erasures', 'erased', ['kind', 'erased_key'], user='user_id', ticket='ticket_id') }}
{% if var('frozen_sources', []) %}
union all
-- These rows go when the connector's tables are mended, which has all of their sources' tickets read again.
{{ lookup_rows('mended', source('config', 'sources'), ['source_name']) }}
where {{ is_frozen_source() }}
{% endif %}
{% for label, relation, columns in [
    ('teams', 'named_teams', ['external_id', 'name']),
    ('maps', ref('int_value_maps'), ['kind', 'scope', 'raw_value', 'conformed', 'precedence']),
    ('schedules', 'windows', [
        'schedule_pk', 'known_zone', 'default_rank', 'start_minute', 'end_minute', 'valid_from', 'valid_to',
        'deleted_at', 'added_at',
    ]),
    ('schedules', ref('stg_all__holidays'), [
        'schedule_id', 'starts_at', 'ends_at', 'is_open', 'is_unknown', 'valid_from', 'valid_to',
    ]),
    ('custom fields', ref('stg_all__fields'), ['field_id', 'title', 'field_type']),
    ('custom fields', ref('stg_all__field_options'), ['field_id', 'option_value', 'label']),
    ('settings', source('config', 'sources'), ['vendor', 'connector', 'base_url', 'schedule_pk', 'account_id_field']),
    ('settings', source('config', 'source_options'), ['option_name', 'value']),
    ('settings', source('config', 'source_lacks'), ['capability']),
    ('policies', source('config', 'sla_policies'), [
        'policy_number', 'name', 'condition_count', 'is_business_hours', 'first_response_minutes',
        'next_response_minutes', 'resolution_minutes', 'overrides_vendor',
    ]),
    ('policies', source('config', 'sla_policy_values'), ['policy_number', 'setting', 'value']),
    ('exclusions', source('config', 'exclusions'), ['rule_number', 'setting', 'value']),
    ('policies', source('config', 'escalation_rules'), ['rule_name', 'value']),
    ('columns', source('config', 'connector_columns'), ['table_name', 'column_name', 'data_type', 'read_as']),
] %}
union all
{{ lookup_rows(label, relation, columns) }}
{% endfor %}
{% for label, relation, columns in [
    ('schedules', source('config', 'schedule_holidays'), ['schedule_pk', 'starts_at', 'ends_at']),
    ('settings', source('config', 'reporting'), ['time_zone']),
    ('settings', source('config', 'migrations'), [
        'source_name', 'replaced_name', 'id_field', 'id_prefix', 'cutover_at',
    ]),
] %}
union all
{{ lookup_rows(label, relation, columns, source_name='null') }}
{% endfor %}
