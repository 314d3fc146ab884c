{{ config(materialized='ephemeral') }}

{% set keys = 'ticket_pk, change_number, side' %}

with lists as (
    select distinct source_name, field_id from {{ ref('stg_all__fields') }}
    where field_type = 'multi_select'
),

changes as (
    select
        xref.ticket_pk,
        given.source_name,
        given.field_id,
        given.changed_at,
        {{ pk('given.source_name', 'given.actor_id') }} as actor_user_pk,
        coalesce(given.is_opening, false) as is_initial,
        given.from_value,
        given.to_value,
        lists.field_id is not null as is_list,
        row_number() over (
            partition by xref.ticket_pk, given.field_id
            order by
                case when given.is_opening then 1 else 2 end, given.changed_at nulls last, given.sequence nulls last,
                given.from_value nulls first, given.to_value nulls first, given.actor_id nulls first
        ) as change_number
    from {{ ref('stg_all__field_changes') }} as given
    inner join {{ ref('int_ticket_xref') }} as xref
        on given.source_name = xref.source_name and given.ticket_id = xref.external_id and xref.disposition = 'live'
    left join lists on given.source_name = lists.source_name and given.field_id = lists.field_id
    where
        (given.to_value <> '' or not coalesce(given.is_opening, false))
        and not {{ is_erased('ticket', 'given.ticket_id', 'given.source_name') }}
),

sides as (
    {% for side in ['from', 'to'] %}
    {{ 'union all' if not loop.first }}
    select
        source_name, ticket_pk, field_id, change_number, is_list, {{ side }}_value as value_text,
        {{ loop.index }} as side
    from changes
    {% endfor %}
),

choices as (
    {{ with_choices_split('sides', keys) }}
),

{{ published_values('choices', keys) }}

-- `erase` looks for names in the columns that start with value_text.
select
    changes.ticket_pk,
    changes.source_name,
    changes.field_id,
    changes.change_number,
    changes.changed_at,
    changes.actor_user_pk,
    changes.is_initial,
    earlier.value_text as value_text_before,
    later.value_text as value_text_after
from changes
{% for side in ['earlier', 'later'] %}
left join gathered as {{ side }}
    on
        changes.ticket_pk = {{ side }}.ticket_pk
        and changes.field_id = {{ side }}.field_id
        and changes.change_number = {{ side }}.change_number
        and {{ side }}.side = {{ loop.index }}
{% endfor %}
