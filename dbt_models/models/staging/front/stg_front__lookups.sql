with statuses as (
    {{ raw_records('front', 'statuses', {'name': 'name'}) }}
),

renamed_tags as (
    select held.source_name, held.record_id, held.tag_id, tags.name
    from {{ ref('base_front__tags_held') }} as held
    inner join ({{ raw_records('front', 'tags', {'name': 'name'}) }}) as tags
        on held.source_name = tags.source_name and held.tag_id = tags.record_id
    where tags.name <> coalesce(held.name, '')
),

synced_records as (
    -- Airbyte keeps no earlier version to show which conversation a record has left.
    select source_name, ticket_id, count(*) as record_count
    from (
        select source_name, ticket_id from {{ ref('base_front__events') }}
        union all
        select source_name, ticket_id from {{ ref('base_front__messages') }}
    ) as records
    where
        ticket_id is not null
        and source_name in (select source_name from {{ source('config', 'sources') }} where connector = 'airbyte')
    group by source_name, ticket_id
),

final as (
    {{ lookup_rows('statuses', 'statuses', ['record_id', 'name']) }}
    union all
    {{ lookup_rows('inboxes', ref('stg_front__teams'), ['team_id', 'name', 'is_internal']) }}
    union all
    {{ lookup_rows('teammates', ref('base_front__teammates'), ['user_id', 'email', 'role']) }}
    union all
    {{ lookup_rows('custom fields', ref('base_front__field_titles'), ['title', 'field_id', 'kind']) }}
    union all
    {{ lookup_rows('renamed tag', 'renamed_tags', ['tag_id', 'name'], ticket='record_id') }}
    union all
    {{ lookup_rows('moved records', 'synced_records', ['record_count'], ticket='ticket_id') }}
    {% for end in ['ticket_id', 'survivor_id'] %}
    union all
    {{ lookup_rows('merge', ref('base_front__merges'), [
        'ticket_id', 'survivor_id', 'merged_at', 'actor_id', 'is_inferred', '_loaded_at',
    ], ticket=end) }}
    {% endfor %}
)

{{ conform('lookups', 'final') }}
