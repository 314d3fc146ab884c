with workers as (
    select source_name, user_id from {{ ref('base_jsm__people') }}
    where works
),

channels as (
    {{ jsm_synced_property('channels') }}
),

remarks as (
    {{ jsm_synced_property('rating_comments') }}
),

final as (
    {{ lookup_rows('channel', 'channels', ['payload'], ticket='ticket_id') }}
    union all
    {{ lookup_rows('rating comment', 'remarks', ['payload'], ticket='ticket_id') }}
    union all
    {{ lookup_rows('person', 'workers', ['user_id'], user='user_id') }}
    union all
    {{ lookup_rows('projects and request types', ref('base_jsm__names'), ['kind', 'id', 'name']) }}
    union all
    {{ lookup_rows('statuses', ref('base_jsm__statuses'), ['status_id', 'status_name', 'category_key']) }}
    union all
    {{ lookup_rows('custom fields', ref('base_jsm__fields'), ['field_id', 'title', 'purpose']) }}
)

{{ conform('lookups', 'final') }}
