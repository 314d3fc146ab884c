{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{% set tables = {
    'conversations': ('conversation_history', [
        'state', 'priority', 'assignee_id', 'assignee_type', 'source_id', 'source_type', 'source_delivered_as',
        'source_subject', 'source_body', 'source_author_id', 'source_author_type', 'conversation_rating_value',
        'sla_name', 'sla_status', 'first_contact_reply_created_at::timestamp', 'created_at::timestamp',
        'team_assignee_id', 'conversation_rating_teammate_id', 'ai_agent_participated', 'ai_agent_source_type',
        'ai_agent_resolution_state', 'ai_agent_rating', 'title', 'company_id', 'custom_default_title_',
        'custom_default_description_', 'statistics_first_contact_reply_at::timestamp',
        'statistics_first_admin_reply_at::timestamp', 'statistics_first_assignment_at::timestamp',
        'statistics_first_close_at::timestamp', 'statistics_last_close_at::timestamp',
        'statistics_time_to_admin_reply', 'statistics_time_to_last_close', 'statistics_count_reopens',
        'statistics_count_conversation_parts', 'conversation_rating_remark',
        'conversation_rating_created_at::timestamp',
    ]),
    'parts': ('conversation_part_history', [
        'conversation_id', 'part_type', 'body', 'author_id', 'author_type', 'assigned_to_id', 'assigned_to_type',
        'created_at::timestamp', 'state',
    ]),
    'tickets': ('ticket_history', [
        'ticket_id', 'category', 'ticket_type_id', 'ticket_state', 'ticket_state_id', 'admin_assignee_id',
        'team_assignee_id', 'created_at::timestamp', 'snoozed_until::timestamp', 'ticket_parts_total_count::integer',
    ]),
    'ticket_parts': ('ticket_part_history', [
        'ticket_id', 'part_type', 'body', 'author_id', 'author_type', 'author_email', 'assigned_to_id',
        'assigned_to_type', 'created_at::timestamp', 'ticket_state', 'previous_ticket_state', 'redacted',
    ]),
    'contacts': ('contact_history', ['name', 'email', 'account_id_field']),
    'companies': ('company_history', ['name', 'website', 'company_id', 'account_id_field']),
    'admins': ('admin', ['name', 'email']),
    'teams': ('team', ['name']),
    'tags': ('tag', ['name']),
    'ticket_states': ('ticket_state', ['category']),
    'ticket_kinds': ('ticket_type_history', ['name', 'category']),
    'ticket_attributes': ('ticket_type_attribute_history', ['name', 'data_type', 'archived', 'input_options']),
    'data_attributes': ('data_attribute', ['name', 'model', 'data_type', 'archived']),
} %}
{% set links = {
    'taggings': ('conversation_tag_history', 'conversation_id', 'tag_id', 'conversations'),
    'participants': ('conversation_contact_history', 'conversation_id', 'contact_id', 'conversations'),
    'employers': ('contact_company_history', 'contact_id', 'company_id', 'contacts'),
    'ticket_participants': ('ticket_contact_history', 'ticket_id', 'id', 'tickets'),
} %}
{# The small tables are read whole. Of these, only the rows of the listed records are. #}
{% set listings = {
    'conversations': ('id', 'conversations'), 'parts': ('id', 'parts'), 'tickets': ('id', 'tickets'),
    'ticket_parts': ('ticket_id', 'tickets'), 'contacts': ('id', 'contacts'), 'companies': ('id', 'companies'),
} %}
{% set keys = {'ticket_parts': 'ticket_id, id', 'data_attributes': 'model, name'} %}
{% set upload = singleton_json({'type': "'upload'"}) %}

with
{% for name, (table, specs) in tables.items() %}
{% set fields = {'id': 'id', 'updated_at': 'updated_at::timestamp', 'is_active': '_fivetran_active::boolean'} %}
{% for spec in specs %}{% do fields.update({spec.partition('::')[0]: spec}) %}{% endfor %}
{% if name == 'tickets' %}{% do fields.update({'is_open': 'open'}) %}{% endif %}
{{ name }} as (
    select *
    from (
        select
            versions.*,
            row_number() over (
                partition by source_name, {{ keys.get(name, 'id') }}
                order by case when not is_active then 2 else 1 end, updated_at desc nulls last, _loaded_at desc
            ) as newest
        {# A part that loses its active row still counts, as one does that the API no longer lists. #}
        from (
            {% call(found, connection) fivetran_rows(
                'intercom', table, fields, superseded=name.endswith('parts'), listed=listings.get(name)
            ) %}
            {{ intercom_fivetran_attributes(found) if name == 'conversations' else as_type('null', 'text') }}
                as attributes
            {% endcall %}
        ) as versions
    ) as ranked
    where newest = 1
),
{% endfor %}

{% for name, (table, owner_id, member_id, stream) in links.items() %}
{{ name }} as (
    select distinct source_name, owner_id, member_id
    from ({{ fivetran_rows(
        'intercom', table, {'owner_id': owner_id, 'member_id': member_id}, listed=(owner_id, stream)
    ) }}) as active_rows
    where not is_deleted
),
{% endfor %}

-- Like its part, an attachment counts once it has been seen.
uploads as (
    select distinct source_name, part_id
    from ({{ fivetran_rows(
        'intercom', 'conversation_part_attachment_history', {'part_id': 'conversation_part_id'}, superseded=true,
        listed=('conversation_part_id', 'parts')
    ) }}) as versions
),

ticket_uploads as (
    select distinct source_name, ticket_id, part_id
    from ({{ fivetran_rows(
        'intercom', 'ticket_part_attachment_history', {'ticket_id': 'ticket_id', 'part_id': 'ticket_part_id'},
        superseded=true, listed=('ticket_id', 'tickets')
    ) }}) as versions
),

ticket_part_counts as (
    select source_name, ticket_id, count(*) as part_count from ticket_parts
    group by source_name, ticket_id
),

deleted_conversations as (
    -- Fivetran does not see a ticket's deletion, but it does see that of the conversation with the same id.
    select source_name, id
    from ({{ fivetran_rows(
        'intercom', 'conversation_history', {'id': 'id', 'is_active': '_fivetran_active::boolean'}, superseded=true,
        listed=('id', 'tickets')
    ) }}) as versions
    group by source_name, id
    having count(case when coalesce(is_active, true) and not is_deleted then 1 end) = 0
),

known_companies as (
    select distinct source_name, id from ({{ fivetran_rows('intercom', 'company_history', {'id': 'id'}) }}) as versions
),

link_lists as (
    select
        source_name,
        ticket_id,
        {{ array_json(json_object_text({'id': 'id', 'category': 'category'}), 'id') }} as linked_objects
    from ({{ fivetran_rows(
        'intercom', 'ticket_link_history', {'ticket_id': 'ticket_id', 'id': 'id', 'category': 'category'},
        listed=('ticket_id', 'tickets')
    ) }}) as active_rows
    where not is_deleted
    group by source_name, ticket_id
),

tag_lists as (
    select
        taggings.source_name,
        taggings.owner_id,
        {{ string_list(json_object_text({'id': 'tags.id', 'name': 'tags.name'}), 'tags.id', ',') }} as tags
    from taggings
    inner join tags on taggings.source_name = tags.source_name and taggings.member_id = tags.id
    group by taggings.source_name, taggings.owner_id
),

{% for name in ['participants', 'employers', 'ticket_participants'] %}
first_{{ name }} as (
    select source_name, owner_id, min(member_id) as member_id from {{ name }}
    group by source_name, owner_id
),
{% endfor %}

team_moves as (
    select
        source_name,
        conversation_id,
        assigned_to_id,
        row_number() over (
            partition by source_name, conversation_id order by created_at desc, length(id) desc, id desc
        ) as newest
    from parts
    where assigned_to_type = 'team'
),

threads as (
    -- The assignee is a teammate or a team, and the type that tells which is no longer filled. Only newer tables
    -- have the team in a column of its own.
    select
        conversations.*,
        case
            when
                teams.id is null
                and coalesce(conversations.assignee_type, '') <> 'team'
                and conversations.assignee_id <> coalesce(team_moves.assigned_to_id, '')
                and conversations.assignee_id <> coalesce(conversations.team_assignee_id, '')
                then conversations.assignee_id
        end as admin_id,
        case
            when conversations.team_assignee_id is not null then conversations.team_assignee_id
            when teams.id is not null or conversations.assignee_type = 'team' then conversations.assignee_id
            else team_moves.assigned_to_id
        end as team_id,
        case
            when {{ intercom_role('conversations.source_author_type', "''") }} = 'customer'
                then conversations.source_author_id
            else first_participants.member_id
        end as contact_id,
        admins.email as author_email,
        tag_lists.tags,
        known_companies.id as known_company_id
    from conversations
    left join known_companies
        on conversations.source_name = known_companies.source_name and conversations.company_id = known_companies.id
    left join teams on conversations.source_name = teams.source_name and conversations.assignee_id = teams.id
    left join admins on conversations.source_name = admins.source_name and conversations.source_author_id = admins.id
    left join team_moves
        on
            conversations.source_name = team_moves.source_name
            and conversations.id = team_moves.conversation_id
            and team_moves.newest = 1
    {% for name in ['first_participants', 'tag_lists'] %}
    left join {{ name }}
        on conversations.source_name = {{ name }}.source_name and conversations.id = {{ name }}.owner_id
    {% endfor %}
),

present as (
    select
        source_name, 'conversations' as stream, id, {{ as_type('null', 'text') }} as parent_id, updated_at, is_deleted,
        _loaded_at,
        {{ json_object_text({
            'created_at': epoch_seconds('created_at'),
            'updated_at': epoch_seconds('updated_at'),
            'title': "coalesce(nullif(custom_default_title_, ''), title)",
            'state': 'state',
            'company': {'id': 'known_company_id'},
            'custom_attributes': ['attributes'],
            'priority': 'priority',
            'admin_assignee_id': 'admin_id',
            'team_assignee_id': 'team_id',
            'contacts': {'contacts': ["'[' || " ~ json_object_text({'id': 'contact_id'}) ~ " || ']'"]},
            'source': {
                'id': 'source_id',
                'type': 'source_type',
                'delivered_as': 'source_delivered_as',
                'subject': 'source_subject',
                'body': "coalesce(nullif(source_body, ''), custom_default_description_, source_body)",
                'author': {'id': 'source_author_id', 'type': 'source_author_type', 'email': 'author_email'},
            },
            'conversation_rating': {
                'rating': 'conversation_rating_value',
                'remark': 'conversation_rating_remark',
                'created_at': epoch_seconds('conversation_rating_created_at'),
                'teammate': {'id': 'conversation_rating_teammate_id'},
            },
            'ai_agent_participated': 'ai_agent_participated',
            'ai_agent': {
                'source_type': 'ai_agent_source_type',
                'resolution_state': 'ai_agent_resolution_state',
                'rating': 'ai_agent_rating',
            },
            'sla_applied': {'sla_name': 'sla_name', 'sla_status': 'sla_status'},
            'statistics': {
                'first_contact_reply_at':
                    epoch_seconds('coalesce(statistics_first_contact_reply_at, first_contact_reply_created_at)'),
                'first_admin_reply_at': epoch_seconds('statistics_first_admin_reply_at'),
                'first_assignment_at': epoch_seconds('statistics_first_assignment_at'),
                'first_close_at': epoch_seconds('statistics_first_close_at'),
                'last_close_at': epoch_seconds('statistics_last_close_at'),
                'time_to_admin_reply': 'statistics_time_to_admin_reply',
                'time_to_last_close': 'statistics_time_to_last_close',
                'count_reopens': 'statistics_count_reopens',
                'count_conversation_parts': 'statistics_count_conversation_parts',
            },
            'tags': {'tags': ["'[' || tags || ']'"]},
            'conversation_parts': {'type': "case when state = 'open' then 'conversation_part.list' end"},
        }) }} as payload
    from threads
    union all
    select
        parts.source_name, 'parts', parts.id, parts.conversation_id, parts.updated_at, parts.is_deleted,
        parts._loaded_at,
        {{ json_object_text({
            'id': 'parts.id',
            'part_type': 'parts.part_type',
            'created_at': epoch_seconds('parts.created_at'),
            'body': 'parts.body',
            'state': 'parts.state',
            'attachments': ['case when uploads.part_id is not null then ' ~ upload ~ ' end'],
            'author': {'id': 'parts.author_id', 'type': 'parts.author_type', 'email': 'admins.email'},
            'assigned_to': {'id': 'parts.assigned_to_id', 'type': 'parts.assigned_to_type'},
        }) }}
    from parts
    left join admins on parts.source_name = admins.source_name and parts.author_id = admins.id
    left join uploads on parts.source_name = uploads.source_name and parts.id = uploads.part_id
    union all
    select
        tickets.source_name, 'tickets', tickets.id, null, tickets.updated_at,
        tickets.is_deleted or deleted_conversations.id is not null, tickets._loaded_at,
        {# Where parts are missing there is no count, so that the thread is not taken for whole. #}
        {{ json_object_text({
            'ticket_id': 'tickets.ticket_id',
            'created_at': epoch_seconds('tickets.created_at'),
            'updated_at': epoch_seconds('tickets.updated_at'),
            'category': 'tickets.category',
            'ticket_type': {
                'id': 'tickets.ticket_type_id', 'name': 'ticket_kinds.name', 'category': 'ticket_kinds.category',
            },
            'linked_objects': {'data': ['link_lists.linked_objects']},
            'ticket_state': {'category': 'coalesce(ticket_states.category, tickets.ticket_state)'},
            'open': 'tickets.is_open',
            'snoozed_until': epoch_seconds('tickets.snoozed_until'),
            'admin_assignee_id': 'tickets.admin_assignee_id',
            'team_assignee_id': 'tickets.team_assignee_id',
            'contacts': {'contacts': [singleton_json({'id': 'first_ticket_participants.member_id'})]},
            'ticket_parts': {'total_count':
                'case when coalesce(held.part_count, 0) >= coalesce(tickets.ticket_parts_total_count, 1) '
                ~ 'then coalesce(held.part_count, 0) end'},
        }) }}
    from tickets
    left join ticket_part_counts as held on tickets.source_name = held.source_name and tickets.id = held.ticket_id
    {% for name, ours, theirs in [
        ('ticket_kinds', 'ticket_type_id', 'id'), ('ticket_states', 'ticket_state_id', 'id'),
        ('first_ticket_participants', 'id', 'owner_id'), ('deleted_conversations', 'id', 'id'),
        ('link_lists', 'id', 'ticket_id'),
    ] %}
    left join {{ name }}
        on tickets.source_name = {{ name }}.source_name and tickets.{{ ours }} = {{ name }}.{{ theirs }}
    {% endfor %}
    union all
    select
        parts.source_name, 'parts', 'ticket:' || parts.ticket_id || ':' || parts.id, parts.ticket_id, parts.updated_at,
        parts.is_deleted, parts._loaded_at,
        {{ json_object_text({
            'id': 'parts.id',
            'part_type': 'parts.part_type',
            'created_at': epoch_seconds('parts.created_at'),
            'body': 'parts.body',
            'redacted': 'parts.redacted',
            'ticket_state': 'parts.ticket_state',
            'previous_ticket_state': 'parts.previous_ticket_state',
            'attachments': ['case when uploads.part_id is not null then ' ~ upload ~ ' end'],
            'author': {
                'id': 'parts.author_id',
                'type': 'parts.author_type',
                'email': 'coalesce(admins.email, parts.author_email)',
            },
            'assigned_to': {'id': 'parts.assigned_to_id', 'type': 'parts.assigned_to_type'},
        }) }}
    from ticket_parts as parts
    left join admins on parts.source_name = admins.source_name and parts.author_id = admins.id
    left join ticket_uploads as uploads
        on
            parts.source_name = uploads.source_name
            and parts.ticket_id = uploads.ticket_id
            and parts.id = uploads.part_id
    union all
    select
        source_name, 'conversation_attributes', name, null, updated_at, is_deleted, _loaded_at,
        {{ json_object_text({'name': 'name', 'data_type': 'data_type', 'archived': 'archived'}) }}
    from data_attributes
    where model = 'conversation'
    union all
    -- Each attribute is a record of its own, since only they are read of a ticket type.
    select
        source_name, 'ticket_types', id, null, updated_at, is_deleted, _loaded_at,
        {{ json_object_text({'ticket_type_attributes': {'data': [singleton_json({
            'name': 'name',
            'data_type': 'data_type',
            'archived': 'archived',
            'input_options': ["nullif(input_options, '')"],
        })]}}) }}
    from ticket_attributes
    union all
    select
        contacts.source_name, 'contacts', contacts.id, null, contacts.updated_at, contacts.is_deleted,
        contacts._loaded_at,
        {{ json_object_text({
            'name': 'contacts.name',
            'email': 'contacts.email',
            'custom_attributes': [
                "case when contacts.account_id_field is not null then '{' || "
                ~ json_written('sources.account_id_field') ~ " || ':' || "
                ~ json_written('contacts.account_id_field') ~ " || '}' end"
            ],
            'companies': {'data': ["'[' || " ~ json_object_text({'id': 'first_employers.member_id'}) ~ " || ']'"]},
        }) }}
    from contacts
    inner join {{ source('config', 'sources') }} as sources on contacts.source_name = sources.source_name
    left join first_employers
        on contacts.source_name = first_employers.source_name and contacts.id = first_employers.owner_id
    {% for name, members in {
        'companies': {
            'name': 'name',
            'website': 'website',
            'company_id': "coalesce(company_id, '') || ';' || coalesce(account_id_field, '')",
        },
        'admins': {'name': 'name', 'email': 'email'},
        'teams': {'name': 'name'},
        'tags': {'name': 'name'},
    }.items() %}
    union all
    select source_name, '{{ name }}', id, null, updated_at, is_deleted, _loaded_at, {{ json_object_text(members) }}
    from {{ name }}
    {% endfor %}
),

{{ changed_records(
    'intercom_fivetran', 'intercom', by_parent={'parts': 'conversations'},
    whole=['admins', 'teams', 'tags', 'conversation_attributes', 'ticket_types']
) }}
