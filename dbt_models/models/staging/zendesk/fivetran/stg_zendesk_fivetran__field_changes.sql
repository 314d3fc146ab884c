-- depends_on: {{ ref('stg_all__users') }} {{ ref('stg_all__tickets') }}
{% set salt = erasure_salt() %}

with recorded as (
    select *
    from ({{ fivetran_rows('zendesk', 'ticket_field_history', {
        'ticket_id': 'ticket_id',
        'zendesk_id': 'field_name',
        'new_value': 'value',
        'actor_id': 'user_id',
        'changed_at': 'updated::timestamp',
    }, ticket='ticket_id') }}) as history
    where
        {{ zendesk_is_field_id('zendesk_id') }}
        and not is_deleted
        {% if salt %}
        and not {{ is_on_erased_ticket(salt) }}
        {% endif %}
),

fields as (
    select distinct source_name, field_id, zendesk_id, field_type from {{ ref('base_zendesk_fivetran__fields') }}
),

-- History has a field's id. One that cannot be tied to a column of `ticket` keeps it.
named as (
    select
        recorded.source_name,
        recorded.ticket_id,
        coalesce(fields.field_id, recorded.zendesk_id) as field_id,
        coalesce(fields.field_type, 'text') as field_type,
        recorded.changed_at,
        nullif(recorded.actor_id, '-1') as actor_id,
        {{ zendesk_fivetran_is_at_creation('tickets.created_at', 'recorded.changed_at') }} as is_at_creation,
        {{ zendesk_changed_value('recorded.new_value', 'fields.field_type') }} as new_value
    from recorded
    left join fields on recorded.source_name = fields.source_name and recorded.zendesk_id = fields.zendesk_id
    left join {{ ref('base_zendesk_fivetran__tickets') }} as tickets
        on recorded.source_name = tickets.source_name and recorded.ticket_id = tickets.ticket_id
),

{% set in_order = 'partition by source_name, ticket_id, field_id order by changed_at, new_value nulls first' %}
{% set row_id = "ticket_id || ' ' || " ~ as_type(epoch_seconds('changed_at'), 'text') %}
{% set names_someone = "field_type = 'text' and " ~ is_erased_text('ticket_field_history', "'value'", row_id) %}
{% set kept_value = erased_if(salt, names_someone, 'body', 'new_value') if salt else 'new_value' %}
compared as (
    select
        *,
        row_number() over ({{ in_order }}) as sequence,
        lag(new_value) over ({{ in_order }}) as previous_value,
        lag(kept_value) over ({{ in_order }}) as from_value
    from (select *, {{ kept_value }} as kept_value from named) as screened
),

final as (
    select
        source_name, ticket_id, field_id, changed_at, sequence, actor_id, from_value, kept_value as to_value,
        sequence = 1 and is_at_creation as is_opening
    from compared
    where coalesce(previous_value, '') <> coalesce(new_value, '')
)

{{ conform('field_changes', 'final') }}
