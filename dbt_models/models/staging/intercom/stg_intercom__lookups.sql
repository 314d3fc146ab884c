with redirected as (
    select * from {{ ref('base_intercom__pairs') }}
    where alias_id is not null or requester_id <> contact_id
),

-- Fin's hand-over also goes by who wrote the parts that are no events, and a rating by who was rated.
bots as (
    select source_name, user_id from {{ ref('stg_intercom__users') }}
    where role = 'bot'
),

workspaces as (
    {{ raw_records('intercom', 'me', {'region': 'app.region'}) }}
),

final as (
    {{ lookup_rows('paired ticket or merged contact', 'redirected', ['alias_id', 'requester_id'], ticket='thread_id') }}
    union all
    {{ lookup_rows(
        'merge', ref('base_intercom__merges'), ['survivor_id', 'merged_at', 'actor_id'], ticket='ticket_id'
    ) }}
    union all
    {{ lookup_rows('tracker', '(' ~ intercom_tracked() ~ ')', ['tracker_id'], ticket='thread_id') }}
    union all
    {{ lookup_rows('bots', 'bots', ['user_id']) }}
    union all
    {{ lookup_rows('ticket types', '(' ~ intercom_type_names() ~ ')', ['type_id', 'name']) }}
    union all
    {{ lookup_rows('workspace', 'workspaces', ['record_id', 'region']) }}
)

{{ conform('lookups', 'final') }}
