-- An audit names a custom field by its id. The export has the id as a key of `custom_ticket_fields`.
{% set columns = 'source_name, ticket_id, child_id, child_type, occurred_at, actor_id, previous_value' %}
with exported as (
    select {{ columns }}, new_value, custom_values from {{ ref('base_zendesk__changes') }}
    where field_name is null and custom_values is not null
),

changes as (
    select {{ columns }}, field_name as field_id, new_value from {{ ref('base_zendesk__changes') }}
    where field_name is not null
    union all
    select {{ columns }}, field_id, coalesce(new_value, {{ json_text('custom_value') }})
    from ({{ json_entries('exported', 'custom_values', 'field_id', 'custom_value') }}) as entries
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
    where changes.child_type in ('Create', 'Change') and {{ zendesk_is_field_id('changes.field_id') }}
)

{{ conform('field_changes', 'final') }}
