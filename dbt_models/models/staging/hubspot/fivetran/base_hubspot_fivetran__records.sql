{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{% set is_archived = '(is_deleted or coalesce(is_archived, false))' %}
{% set engagement = ['hs_timestamp', 'hubspot_owner_id', 'hs_created_by_user_id'] %}

with tickets as (
    select * from {{ ref('base_hubspot_fivetran__tickets') }}
),

{% for name, table, key, keys in [
    ('notes', 'engagement_note', 'engagement_id', engagement + ['hs_note_body']),
    ('emails', 'engagement_email', 'engagement_id',
        engagement + ['hs_email_direction', 'hs_email_status', 'hs_email_text', 'hs_email_html']
        + ['hs_email_from_email', 'hs_email_to_email', 'hs_email_cc_email']),
    ('contacts', 'contact', 'id', ['email', 'hs_additional_emails', 'firstname', 'lastname', 'associatedcompanyid']),
    ('companies', 'company', 'id', ['name', 'domain', 'hs_additional_domains']),
] %}
{{ name }} as (
    {% call(found, connection) fivetran_rows('hubspot', table, {
        'id': key,
        'created_at': 'property_hs_createdate::timestamp',
        'is_archived': 'is_deleted::boolean',
    }, listed=(key, name)) %}
    {{ columns_json(found, keys + connection.spellings, 'property_') }} as properties
    {% endcall %}
),
{% endfor %}

links as (
    select links.*
    from {{ ref('base_hubspot_fivetran__links') }} as links
    {% if reads_changes('hubspot_fivetran') %}
    inner join {{ ref('base_hubspot_fivetran__changes') }} as listed
        on links.source_name = listed.source_name and listed.stream = 'tickets' and links.ticket_id = listed.id
    {% endif %}
),

wanted as (
    select * from {{ ref('base_hubspot_fivetran__wanted') }}
),

threads as (
    select *
    from ({{ fivetran_rows('hubspot', 'conversation_thread', {
        'id': 'id',
        'ticket_id': 'associated_ticket_id',
        'contact_id': 'associated_contact_id',
        'inbox_id': 'inbox_id',
        'is_spam': 'spam::boolean',
    }, listed=('id', 'threads')) }}) as listed
    where ticket_id is not null
),

senders as (
    select source_name, message_id, min(actor_id) as actor_id, min(address) as address
    from ({{ fivetran_rows('hubspot', 'conversation_message_sender', {
        'message_id': 'message_id',
        'actor_id': 'actor_id',
        'address': 'delivery_identifier_value',
    }, listed=('message_id', 'messages')) }}) as listed
    group by source_name, message_id
),

recipients as (
    select
        source_name,
        message_id,
        {{ array_json(
            json_object_text({'actorId': 'actor_id', 'deliveryIdentifier': {'value': 'address'}}), 'address, actor_id'
        ) }} as recipient_list
    from ({{ fivetran_rows('hubspot', 'conversation_message_recipient', {
        'message_id': 'message_id',
        'actor_id': 'actor_id',
        'address': 'delivery_identifier_value',
    }, listed=('message_id', 'messages')) }}) as listed
    group by source_name, message_id
),

messages as (
    select
        listed.*,
        senders.actor_id as sender_id,
        senders.address as sender_address,
        recipients.recipient_list,
        row_number() over (
            partition by listed.source_name, listed.id
            order by listed.updated_at desc nulls last, listed._loaded_at desc
        ) as newest
    from ({{ fivetran_rows('hubspot', 'conversation_message_history', {
        'id': 'id',
        'thread_id': 'thread_id',
        'message_type': 'type',
        'direction': 'direction',
        'delivery': 'status_type',
        'created_at': 'created_at::timestamp',
        'updated_at': 'updated_at::timestamp',
        'created_by': 'created_by',
        'plain_text': 'text',
        'rich_text': 'rich_text',
    }, listed=('id', 'messages')) }}) as listed
    inner join wanted
        on listed.source_name = wanted.source_name and wanted.stream = 'threads' and listed.thread_id = wanted.id
    left join senders on listed.source_name = senders.source_name and listed.id = senders.message_id
    left join recipients on listed.source_name = recipients.source_name and listed.id = recipients.message_id
),

present as (
    select * from {{ ref('base_hubspot_fivetran__catalog') }}
    union all
    select
        {{ as_record('tickets', 'id', {
            'properties': ['properties'],
            'propertiesWithHistory': ['history'],
        }, updated_at='updated_at', deleted=is_archived) }}
    from tickets
    {% for kind in ['notes', 'emails', 'contacts', 'companies'] %}
    union all
    select
        {{ as_record(kind, 'id', {
            'createdAt': 'created_at',
            'archived': boolean_text(is_archived),
            'properties': ['properties'],
        }, deleted=is_archived) }}
    from {{ kind }} as found
    where exists (
        select 1 from (select * from wanted where stream = '{{ kind }}') as of_kind
        where of_kind.source_name = found.source_name and of_kind.id = found.id
    )
    {% endfor %}
    union all
    select
        {{ as_record('associations', "ticket_id || ':' || type_id || ':' || object_id", {
            'to': [singleton_json({
                'toObjectId': 'object_id',
                'associationTypes': [singleton_json({'typeId': 'type_id'})],
            })],
        }, 'ticket_id', deleted='false') }}
    from (
        -- A link has a row for each of its labels.
        select source_name, ticket_id, type_id, object_id, max(_loaded_at) as _loaded_at from links
        group by source_name, ticket_id, type_id, object_id
    ) as distinct_links
    union all
    select
        {{ as_record('threads', 'id', {
            'spam': boolean_text('is_spam'),
            'associatedContactId': 'contact_id',
            'inboxId': 'inbox_id',
        }, 'ticket_id') }}
    from threads
    union all
    select
        {{ as_record('messages', 'id', {
            'type': 'message_type',
            'direction': 'direction',
            'status': {'statusType': 'delivery'},
            'createdAt': 'created_at',
            'createdBy': 'created_by',
            'senders': [singleton_json({'actorId': 'sender_id', 'deliveryIdentifier': {'value': 'sender_address'}})],
            'recipients': ['recipient_list'],
            'text': 'plain_text',
            'richText': 'rich_text',
        }, 'thread_id', 'updated_at') }}
    from messages
    where newest = 1
),

{{ changed_records(
    'hubspot_fivetran', 'hubspot', by_parent={'associations': 'tickets'},
    whole=['account_details', 'pipelines', 'inboxes', 'owners', 'properties'],
) }}
