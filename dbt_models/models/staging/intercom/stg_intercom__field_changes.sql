with parts as (
    select
        source_name, thread_id, created_at, part_number, author_id, owner_type, previous_attribute_value,
        coalesce(attribute_name, ticket_attribute_name) as field_id,
        coalesce(attribute_value, ticket_attribute_value) as new_value
    from {{ ref('base_intercom__timeline') }}
    where
        part_type like '%attribute_updated%'
        and coalesce(attribute_name, ticket_attribute_name) not in ('_default_title_', '_default_description_')
),

-- A conversation and its ticket may both hold a change, or only one of them may say what it was.
ranked as (
    select *, rank() over (partition by source_name, thread_id, field_id, created_at order by owner_type) as place
    from parts
),

changes as (
    select
        *,
        -- Only some kinds of part say what they replaced.
        coalesce(
            previous_attribute_value,
            lag(new_value) over (partition by source_name, thread_id, field_id order by created_at, part_number)
        ) as old_value
    from ranked
    where place = 1
),

final as (
    select
        changes.source_name,
        changes.thread_id as ticket_id,
        changes.field_id,
        changes.created_at as changed_at,
        changes.part_number as sequence,
        changes.author_id as actor_id,
        {% for side, text in [('from', 'changes.old_value'), ('to', 'changes.new_value')] %}
        coalesce(
            case fields.field_type
                when 'timestamp' then {{ instant_text(try_parse(text, 'epoch_seconds')) }}
                when 'multi_select' then replace({{ listed_choices(text) }}, '[]', '')
            end,
            {{ text }}
        ) as {{ side }}_value,
        {% endfor %}
        false as is_opening
    from changes
    left join {{ ref('stg_intercom__fields') }} as fields
        on changes.source_name = fields.source_name and changes.field_id = fields.field_id
)

{{ conform('field_changes', 'final') }}
