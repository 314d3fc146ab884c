{{ config(materialized='table') }}

with candidates as (
    select source_name, record_id as team_id, name, not is_deleted as is_active, 1 as strength
    from ({{ raw_records('helpscout', 'teams', {'name': 'name'}) }}) as teams
    union all
    select source_name, record_id, name, not is_deleted, 2
    from ({{ raw_records('helpscout', 'users', {'name': 'firstName', 'kind': 'type'}) }}) as users
    where kind = 'team'
    {% for model in ['conversations', 'threads'] %}
    union all
    select distinct source_name, assigned_id, assigned_first, {{ as_type('null', 'boolean') }}, 3
    from {{ ref('base_helpscout__' ~ model) }}
    where assigned_type = 'team' and assigned_id is not null
    {% endfor %}
),

ranked as (
    select
        *,
        row_number() over (partition by source_name, team_id order by strength, name nulls last) as place
    from candidates
),

final as (
    select * from ranked
    where place = 1
)

{{ conform('teams', 'final') }}
