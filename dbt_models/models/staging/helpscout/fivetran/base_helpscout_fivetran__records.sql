{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{% set dated = {'id': 'id', 'updated_at': 'updated_at::timestamp'} %}
{% set names = {'first_name': 'first_name', 'last_name': 'last_name'} %}
{% set opens_within_seconds = 60 %}

-- The tables keep every version. A child's row names its parent's version by that one's `updated_at`.
with conversation_rows as (
    {% call(found, connection) fivetran_rows(
        'helpscout', 'conversation_history', dict(dated, state='state'), listed=('id', 'conversations')
    ) %}
    {{ json_object_text(dict(
        column_members(found, ['number', 'subject', 'status', 'state', 'type', 'threads']),
        source=column_members(found, ['type', 'via'], 'source_'),
        primaryCustomer=column_members(found, ['id'], 'primary_customer_'),
        mailboxId=connector_value(found, 'mailbox_id'),
        createdAt=connector_value(found, 'created_at'),
        closedAt=connector_value(found, 'closed_at'),
        customFields=[helpscout_custom_values(found, 'id')],
    )) }} as payload
    {% endcall %}
),

conversations as (
    {{ newest_rows('select * from conversation_rows') }}
),

tags as (
    {{ newest_rows(fivetran_rows('helpscout', 'tag_history', dict(dated, name='name'))) }}
),

tag_lists as (
    select
        taggings.source_name,
        taggings.owner_id,
        taggings.version_at,
        {{ array_json(json_object_text({'tag': 'tags.name'}), 'tags.id') }} as items
    from ({{ fivetran_rows('helpscout', 'conversation_tag_history', {
        'owner_id': 'conversation_id', 'version_at': 'conversation_updated_at::timestamp', 'tag_id': 'tag_id',
    }, listed=('conversation_id', 'conversations')) }}) as taggings
    inner join tags on taggings.source_name = tags.source_name and taggings.tag_id = tags.id
    group by taggings.source_name, taggings.owner_id, taggings.version_at
),

thread_rows as (
    {{ fivetran_rows('helpscout', 'conversation_thread_history', {
        'id': 'id',
        'conversation_id': 'conversation_id',
        'updated_at': 'conversation_updated_at::timestamp',
        'created_at': 'created_at::timestamp',
        'kind': 'type',
        'status': 'status',
        'state': 'state',
        'action_type': 'action_type',
        'source_type': 'source_type',
        'author_type': 'created_by_type',
        'user_id': 'created_by_user_id',
        'customer_id': 'created_by_customer_id',
        'assigned_id': 'assigned_to_id',
        'body': 'body',
    }, listed=('id', 'threads')) }}
),

-- No column names the other side of a merge. But the loser's threads come to have rows under the survivor too.
stays as (
    select
        source_name,
        id,
        conversation_id,
        min(updated_at) as since,
        min(created_at) as created_at,
        max(case when action_type = 'merged' and kind = 'lineitem' then 1 else 0 end) as is_merge_note
    from thread_rows
    group by source_name, id, conversation_id
),

moves as (
    select
        *,
        first_value(conversation_id) over (
            partition by source_name, id order by since, conversation_id
            rows between unbounded preceding and current row
        ) as first_home,
        sum(is_merge_note) over (partition by source_name, conversation_id, since) as merge_notes
    from stays
),

absorbed as (
    -- Only its opening thread shows that a whole conversation went. A later one may have been split off.
    select distinct
        moves.source_name, moves.first_home as loser_id, moves.conversation_id, moves.since, moves.merge_notes
    from moves
    inner join ({{ fivetran_rows(
        'helpscout', 'conversation_history', {'id': 'id', 'created_at': 'created_at::timestamp'}
    ) }}) as losers on moves.source_name = losers.source_name and moves.first_home = losers.id
    where
        moves.conversation_id <> moves.first_home
        and abs({{ seconds_between('losers.created_at', 'moves.created_at') }}) <= {{ opens_within_seconds }}
),

lone_merges as (
    -- What a version of the survivor marks as merged is the loser's, if that version has only one.
    select source_name, conversation_id, since, min(loser_id) as loser_id
    from absorbed
    group by source_name, conversation_id, since
    having count(*) = 1 and max(merge_notes) <= 1
),

ratings as (
    {{ newest_rows(fivetran_rows('helpscout', 'happiness_rating', {
        'id': 'thread_id', 'updated_at': 'rating_created_at::timestamp', 'rating_id': 'rating_id',
        'rating_comment': 'rating_comment',
    }, listed=('thread_id', 'threads'))) }}
),

threads as (
    select
        latest.*,
        ratings.rating_id,
        ratings.rating_comment,
        coalesce(losers.loser_id, case when latest.action_type = 'merged' then lone_merges.loser_id end) as loser_id
    from ({{ newest_rows('select * from thread_rows') }}) as latest
    inner join moves
        on
            latest.source_name = moves.source_name
            and latest.id = moves.id
            and latest.conversation_id = moves.conversation_id
    left join (select distinct source_name, loser_id, conversation_id from absorbed) as losers
        on
            moves.source_name = losers.source_name
            and moves.first_home = losers.loser_id
            and moves.conversation_id = losers.conversation_id
    left join lone_merges
        on
            moves.source_name = lone_merges.source_name
            and moves.conversation_id = lone_merges.conversation_id
            and moves.since = lone_merges.since
    left join ratings on latest.source_name = ratings.source_name and latest.id = ratings.id
),

customer_rows as (
    {% call(found, connection) fivetran_rows(
        'helpscout', 'customer_history', dict(dated, organization_name='organization', **names),
        listed=('id', 'customers')
    ) %}
    {{ helpscout_custom_values(found, 'slug') }} as properties
    {% endcall %}
),

customers as (
    {{ newest_rows('select * from customer_rows') }}
),

email_lists as (
    select
        source_name,
        owner_id,
        version_at,
        {{ array_json(json_object_text({'value': 'address'}), 'email_id') }} as items
    from ({{ fivetran_rows('helpscout', 'customer_email_history', {
        'owner_id': 'customer_id', 'version_at': 'customer_updated_at::timestamp', 'email_id': 'id::integer',
        'address': 'value',
    }, listed=('customer_id', 'customers')) }}) as emails
    group by source_name, owner_id, version_at
),

present as (
    {% for stream, lists, payload, deleted in [
        (
            'conversations', 'tag_lists', json_extended('payload', {'tags': ['items']}),
            "(is_deleted or coalesce(state, '') = 'deleted')",
        ),
        ('customers', 'email_lists', {
            'firstName': 'first_name',
            'lastName': 'last_name',
            'organization': 'organization_name',
            '_embedded': {'emails': ['items'], 'properties': ['properties']},
        }, 'is_deleted'),
    ] %}
    select {{ as_record(stream, 'id', payload, updated_at='updated_at', deleted=deleted) }}
    from (
        select owners.*, lists.items
        from {{ stream }} as owners
        left join {{ lists }} as lists
            on
                owners.source_name = lists.source_name
                and owners.id = lists.owner_id
                and owners.updated_at = lists.version_at
    ) as joined
    union all
    {% endfor %}
    select
        {{ as_record('threads', 'id', {
            'id': 'id',
            'type': 'kind',
            'status': 'status',
            'state': 'state',
            'body': 'body',
            'createdAt': 'created_at',
            'source': {'type': 'source_type'},
            'action': {
                'type': "case when loser_id is null then action_type else 'merged' end",
                'associatedEntities': {'originalConversation': 'loser_id'},
            },
            'createdBy': {
                'type': 'author_type',
                'id': "case when author_type = 'customer' then customer_id else coalesce(user_id, customer_id) end",
            },
            'assignedTo': {'id': 'assigned_id'},
            'rating': {
                'rating': "case rating_id when '1' then 'great' when '2' then 'okay' when '3' then 'not_good' end",
                'comments': 'rating_comment',
            },
        }, 'conversation_id', 'created_at') }}
    from threads
    {% for stream, table, members in [
        ('users', 'user_history', {'firstName': 'first_name', 'lastName': 'last_name', 'email': 'email'}),
        ('teams', 'team_history', {'name': "trim(first_name || ' ' || coalesce(last_name, ''))"}),
    ] %}
    union all
    select {{ as_record(stream, 'id', members, updated_at='updated_at') }}
    from ({{ newest_rows(fivetran_rows('helpscout', table, dict(dated, email='email', **names))) }}) as listed
    {% endfor %}
    union all
    select {{ as_record('mailboxes', 'id', {'name': 'name'}, updated_at='updated_at') }}
    from ({{ newest_rows(fivetran_rows('helpscout', 'mailbox_history', dict(dated, name='name'))) }}) as listed
),

{{ changed_records(
    'helpscout_fivetran', 'helpscout', by_parent={'threads': 'conversations'}, whole=['users', 'teams', 'mailboxes']
) }}
