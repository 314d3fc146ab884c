with tag_names as (
    select * from {{ ref('base_hubspot__options') }}
    where field_id = 'hs_tag_ids'
),

contacts as (
    select source_name, record_id, email, other_emails from {{ ref('base_hubspot__contacts') }}
),

with_other_emails as (
    select * from contacts
    where other_emails <> ''
),

contact_links as (
    select source_name, ticket_id, object_id, count(*) over (partition by source_name, ticket_id) as contact_count
    from {{ ref('base_hubspot__associations') }}
    where kind = 'contacts'
),

several_contacts as (
    -- A ticket's only contact is its requester, whom a change to the user reaches.
    select contact_links.ticket_id, contacts.*
    from contact_links
    inner join contacts
        on contact_links.source_name = contacts.source_name and contact_links.object_id = contacts.record_id
    where contact_links.contact_count > 1
),

synced_links as (
    -- A connector keeps no earlier version to show which ticket a thread, note or e-mail has left.
    select source_name, ticket_id, count(*) as link_count
    from {{ ref('base_hubspot__associations') }}
    where
        kind in ('threads', 'notes', 'emails')
        and ticket_id is not null
        and source_name in (
            select source_name from {{ source('config', 'sources') }} where connector in ('airbyte', 'fivetran')
        )
    group by source_name, ticket_id
),

final as (
    {{ lookup_rows('owners', ref('base_hubspot__owners'), ['owner_id', 'actor_id', 'email']) }}
    union all
    {{ lookup_rows('pipelines', ref('base_hubspot__stages'), [
        'stage_id', 'is_closed', 'status_raw', 'status_alias', 'status_category',
    ]) }}
    union all
    {{ lookup_rows('pipelines, inboxes and brands', ref('base_hubspot__names'), ['kind', 'id', 'name']) }}
    union all
    {{ lookup_rows('tags', 'tag_names', ['option_value', 'label']) }}
    union all
    {{ lookup_rows('other tickets', ref('base_hubspot__source_facts'), [
        'has_messages', 'has_other_scale', 'url_prefix',
    ]) }}
    union all
    {{ lookup_rows('person', 'with_other_emails', ['other_emails'], user="'V-' || record_id") }}
    union all
    {{ lookup_rows('person', 'several_contacts', ['record_id', 'email', 'other_emails'], ticket='ticket_id') }}
    union all
    {{ lookup_rows('moved records', 'synced_links', ['link_count'], ticket='ticket_id') }}
)

{{ conform('lookups', 'final') }}
