{{ config(materialized='table') }}

-- depends_on: {{ ref('stg_all__users') }} {{ source('config', 'migrations') }} {{ source('config', 'sources') }}
{% set salt = erasure_salt() %}

-- Each source has columns of its own, so they are gathered into one object, which is then taken apart.
with tickets as (
    {% call(found, connection) fivetran_rows('zendesk', 'ticket', {
        'ticket_id': 'id', 'requester_id': 'requester_id', 'requester_email': 'via_source_from_address',
    }, ticket='id') %}
        {%- set members = {} %}
        {%- for name in found.columns if name.startswith('custom_') %}
            {%- do members.update({name: connector_value(found, name)}) %}
        {%- endfor %}
        {{- json_document('(' ~ json_object_text(members) ~ ')') }} as custom_values
    {%- endcall %}
),

entries as (
    select
        source_name, ticket_id, requester_id, requester_email, field_id,
        {{ json_text('custom_value') }} as value_text
    from ({{ json_entries('tickets', 'custom_values', 'field_id', 'custom_value') }}) as members
),

fields as (
    select distinct source_name, field_id, zendesk_id, title, field_type
    from {{ ref('base_zendesk_fivetran__fields') }}
),

given as (
    select
        entries.*,
        entries.value_text like '["%"]' and (fields.field_type = 'multi_select' or fields.zendesk_id is null) as is_list
    from entries
    inner join fields on entries.source_name = fields.source_name and entries.field_id = fields.field_id
    where entries.value_text not in ('', '[]')
),

{% if salt %}
-- An erased person's ticket keeps only what ties it to an account, or to the ticket that it replaces.
links as (
    select {{ pk('fields.source_name', 'fields.field_id') }} as field_pk
    from fields
    inner join (
        select source_name, lower(account_id_field) as field_key from {{ source('config', 'sources') }}
        union all
        select source_name, lower(id_field) from {{ source('config', 'migrations') }}
    ) as settings on fields.source_name = settings.source_name
    where settings.field_key in (fields.field_id, fields.zendesk_id, lower(trim(fields.title)))
),

kept as (
    select
        source_name,
        ticket_id,
        field_id,
        is_list,
        {{ erased_if(salt, is_erased_text('ticket', 'field_id', 'ticket_id'), 'subject', 'value_text') }} as value_text
    from given
    where
        not ({{ belongs_to_erased(salt, 'tickets') }})
        or {{ pk('source_name', 'field_id') }} in (select field_pk from links)
),
{% endif %}

lists as (
    select
        source_name,
        ticket_id,
        field_id,
        is_list,
        case when is_list then {{ listed_choices('value_text') }} else value_text end as value_text
    from {{ 'kept' if salt else 'given' }}
),

final as (
    {{ with_choices_split('lists') }}
)

{{ conform('field_values', 'final') }}
