{{ config(tags=['list']) }}

-- A ticket is measured again if it was just read, if its account, tag theme or custom columns changed, or if it is
-- still ageing, so that a later as_of changes its measures.
{% for model in ['account_xref', 'account_decisions', 'account_ancestors', 'tags', 'field_columns'] %}
-- depends_on: {{ ref('stored_' ~ model) }}
{% endfor %}
-- depends_on: {{ ref('int_work_list') }} {{ source('config', 'regrouped_tickets') }} {{ ref('stored_ticket_tags') }}
with states as (
    select * from {{ draft('stored_ticket_states') }} as states
),

{% if not has_previous_build() %}
reasons as (
    select ticket_pk, 'everything' as reason from states
)
{% else %}
entities as (
    select source_name, entity_type, source_id from {{ changed('stored_account_xref') }} as xref
    union distinct
    select source_name, entity_type, source_id from {{ changed('stored_account_decisions') }} as decisions
    union distinct
    select source_name, entity_type, source_id from {{ draft('stored_account_xref') }} as xref
    where customer_key in (select customer_key from {{ changed('stored_account_ancestors') }} as ancestors)
),

reasons as (
    select ticket_pk, 'ageing' as reason from {{ previous('stored_tickets') }} as tickets
    where {{ 'true' if var('is_earlier', false) else 'is_ageing' }}
    {% if not var('is_quiet', false) %}
    union all
    select ticket_pk, 'read' from {{ ref('int_work_list') }}
    union all
    select {{ pk('source_name', 'ticket_id') }}, 'read' from {{ source('config', 'regrouped_tickets') }}
    {% for entity_type, source_id in account_entities('states') %}
    union all
    select coalesce(states.heir_pk, states.ticket_pk), 'new account'
    from states
    inner join entities on states.source_name = entities.source_name and {{ source_id }} = entities.source_id
    where entities.entity_type = '{{ entity_type }}'
    {% endfor %}
    union all
    select held.ticket_pk, 'new theme'
    from {{ draft('stored_ticket_tags') }} as held
    inner join {{ changed('stored_tags') }} as tags on held.source_name = tags.source_name and held.tag_id = tags.tag_id
    where tags.theme is not null
    union all
    select ticket_pk, 'new columns' from states
    where source_name in (select source_name from {{ changed('stored_field_columns') }} as placed)
    {% endif %}
)
{% endif %}

select
    ticket_pk,
    max(reason) as reason,
    {{ batch_number('ticket_pk') }} as batch
from reasons
group by ticket_pk
