-- An audit names a custom field by its id. The export has the id as a key of `custom_ticket_fields`.
with events as (
    select source_name, ticket_id, child_id, custom_values from {{ ref('base_zendesk__ticket_events') }}
    where custom_values is not null
),

exported as (
    select source_name, ticket_id, child_id, field_id, {{ json_text('custom_value') }} as new_value
    from ({{ json_entries('events', 'custom_values', 'field_id', 'custom_value') }}) as entries
),

changes as (
    select
        changes.source_name,
        changes.ticket_id,
        changes.child_id,
        changes.child_type,
        changes.occurred_at,
        changes.actor_id,
        changes.previous_value,
        coalesce(changes.field_name, exported.field_id) as field_id,
        coalesce(changes.new_value, exported.new_value) as new_value
    from {{ ref('base_zendesk__changes') }} as changes
    left join exported
        on
            changes.source_name = exported.source_name
            and changes.ticket_id = exported.ticket_id
            and changes.child_id = exported.child_id
            and changes.field_name is null
    where changes.child_type in ('Create', 'Change')
),

final as (
    select
        changes.source_name,
        changes.ticket_id,
        changes.field_id,
        changes.occurred_at as changed_at,
        {{ try_parse('changes.child_id', 'integer') }} as sequence,
        nullif(changes.actor_id, '-1') as actor_id,
        changes.child_type = 'Create' as is_opening,
        {{ zendesk_changed_value('changes.previous_value', 'fields.field_type') }} as from_value,
        {{ zendesk_changed_value('changes.new_value', 'fields.field_type') }} as to_value
    from changes
    left join {{ ref('stg_zendesk__fields') }} as fields
        on changes.source_name = fields.source_name and changes.field_id = fields.field_id
    where {{ zendesk_is_field_id('changes.field_id') }}
)

{{ conform('field_changes', 'final') }}
