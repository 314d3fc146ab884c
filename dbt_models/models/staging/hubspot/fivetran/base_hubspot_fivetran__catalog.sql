-- The records that describe the account: its id, pipelines, inboxes, owners and ticket properties.
with stages as (
    {{ fivetran_rows('hubspot', 'ticket_pipeline_stage', {
        'pipeline_id': 'pipeline_id',
        'stage_id': 'stage_id',
        'label': 'label',
        'display_order': 'display_order::integer',
        'ticket_state': 'ticket_state',
    }) }}
),

pipelines as (
    select
        stages.source_name,
        stages.pipeline_id,
        max(named.label) as label,
        max(stages._loaded_at) as _loaded_at,
        {{ array_json(json_object_text({
            'id': 'stages.stage_id',
            'label': 'stages.label',
            'displayOrder': 'stages.display_order',
            'metadata': {'ticketState': 'stages.ticket_state'},
        }), 'stages.stage_id') }} as stage_list
    from stages
    left join ({{ fivetran_rows('hubspot', 'ticket_pipeline', {'id': 'pipeline_id', 'label': 'label'}) }}) as named
        on stages.source_name = named.source_name and stages.pipeline_id = named.id
    group by stages.source_name, stages.pipeline_id
),

memberships as (
    select
        members.source_name,
        members.owner_id,
        {{ array_json(json_object_text({'id': 'members.team_id', 'name': 'teams.name'}), 'members.team_id') }}
            as team_list
    from ({{ fivetran_rows('hubspot', 'owner_team', {'owner_id': 'owner_id', 'team_id': 'team_id'}) }}) as members
    left join ({{ fivetran_rows('hubspot', 'team', {'id': 'id', 'name': 'name'}) }}) as teams
        on members.source_name = teams.source_name and members.team_id = teams.id
    group by members.source_name, members.owner_id
),

owners as (
    select listed.*, memberships.team_list
    from ({{ fivetran_rows('hubspot', 'owner', {
        'id': 'owner_id',
        'first_name': 'first_name',
        'last_name': 'last_name',
        'email': 'email',
        'user_id': 'active_user_id',
        'any_user_id': 'user_id_including_inactive',
        'portal_id': 'portal_id',
        'is_active': 'is_active::boolean',
    }) }}) as listed
    left join memberships on listed.source_name = memberships.source_name and listed.id = memberships.owner_id
),

choices as (
    select
        source_name,
        property_id,
        {{ array_json(json_object_text({'value': 'option_value', 'label': 'label'}), 'option_value, label') }}
            as option_list
    from ({{ fivetran_rows('hubspot', 'property_option', {
        'property_id': 'property_id',
        'option_value': 'value',
        'label': 'label',
    }) }}) as listed
    group by source_name, property_id
),

ticket_columns as (
    select source_name, substring(read_as, {{ 'property_' | length + 1 }}) as name
    from {{ source('config', 'connector_columns') }}
    where lower(table_name) = 'ticket' and read_as like 'property%'
),

properties as (
    -- Fivetran adds underscores to a column's name, as in address_2, and a ticket's values go by that name.
    select
        listed.*,
        choices.option_list,
        coalesce(ticket_columns.name, listed.name) as field_id,
        row_number() over (
            partition by listed.source_name, listed.name
            order by case when ticket_columns.name = listed.name then 1 else 2 end, ticket_columns.name
        ) as place
    from ({{ fivetran_rows('hubspot', 'property', {
        'id': '_fivetran_id',
        'object_type': 'hubspot_object',
        'name': 'name',
        'label': 'label',
        'data_type': 'type',
        'control': 'field_type',
        'is_standard': 'hubspot_defined::boolean',
    }) }}) as listed
    left join choices on listed.source_name = choices.source_name and listed.id = choices.property_id
    left join ticket_columns
        on
            listed.source_name = ticket_columns.source_name
            and replace(listed.name, '_', '') = replace(ticket_columns.name, '_', '')
    where lower(listed.object_type) = 'ticket'
)

select {{ as_record('pipelines', 'pipeline_id', {'label': 'label', 'stages': ['stage_list']}, deleted='false') }}
from pipelines
union all
select {{ as_record('inboxes', 'id', {'name': 'name'}) }}
from ({{ fivetran_rows('hubspot', 'conversation_inbox', {'id': 'id', 'name': 'name'}) }}) as inboxes
union all
select
    {{ as_record('owners', 'id', {
        'firstName': 'first_name',
        'lastName': 'last_name',
        'email': 'email',
        'userId': 'user_id',
        'userIdIncludingInactive': 'any_user_id',
        'archived': boolean_text('(is_deleted or not is_active)'),
        'teams': ['team_list'],
    }) }}
from owners
union all
select {{ as_record('account_details', 'portal_id', {'portalId': 'portal_id'}, deleted='false') }}
from (
    select source_name, portal_id, min(_loaded_at) as _loaded_at from owners
    where portal_id is not null
    group by source_name, portal_id
) as portals
union all
select
    {{ as_record('properties', 'field_id', {
        'label': 'label',
        'type': 'data_type',
        'fieldType': 'control',
        'hubspotDefined': boolean_text('is_standard'),
        'options': ['option_list'],
    }) }}
from properties
where place = 1
