with changes as (
    select
        changes.*,
        fields.field_type,
        -- Several choices are written as [1, 2].
        {% for side in ['from', 'to'] %}
        {{ regex_replace_each('changes.' ~ side ~ '_id', [('^\\[|\\]$', "''"), (', *', "';'")]) }} as {{ side }}_ids,
        {% endfor %}
        changes.record_id || '_' || {{ as_type('changes.item_index', 'text') }} as change_id
    from {{ ref('base_jsm__changes') }} as changes
    inner join {{ ref('stg_jsm__fields') }} as fields
        on changes.source_name = fields.source_name and changes.field_id = fields.field_id
    where {{ in_batch('changes.ticket_id', 'changes.source_name') }}
),

-- An option is known only once an issue was read with it. Any other goes by the label that it had at the time.
{% for side in ['from', 'to'] %}
{{ side }}_known as (
    select chosen.source_name, chosen.change_id
    from ({{ split_rows('changes', side ~ '_ids', 'option_id') }}) as chosen
    left join {{ ref('stg_jsm__field_options') }} as listed
        on
            chosen.source_name = listed.source_name
            and chosen.field_id = listed.field_id
            and chosen.option_id = listed.option_value
    group by chosen.source_name, chosen.change_id
    having count(listed.option_value) = count(*)
),
{% endfor %}

final as (
    select
        changes.source_name,
        changes.ticket_id,
        changes.field_id,
        changes.occurred_at as changed_at,
        changes.history_number as sequence,
        changes.author_id as actor_id,
        {% for side in ['from', 'to'] %}
        {% set id, name = 'changes.' ~ side ~ '_id', 'changes.' ~ side ~ '_name' %}
        case
            when {{ side }}_known.change_id is not null then changes.{{ side }}_ids
            when changes.field_type in ('date', 'timestamp') then coalesce({{ id }}, {{ name }})
            -- A cascading choice is written as Parent values: A(1)Level 1 values: B(2).
            when {{ name }} like 'Parent values: %'
                then {{ regex_replace_each(name, [
                    ('[(][0-9]+[)]Level 1 values: ', "' / '"), ('^Parent values: |[(][0-9]+[)]$', "''"),
                ]) }}
            when changes.field_type <> 'multi_select' then {{ name }}
            -- Labels are parted by spaces, options by bare commas, and people and sprints by a comma and a space.
            when {{ id }} is null then replace({{ name }}, ' ', ';')
            when left({{ id }}, 1) = '[' and left({{ name }}, 1) <> '['
                then {{ regex_replace(name, ',([^ ])', "';\\1'") }}
            else {{ regex_replace_each(name, [('^\\[|\\]$', "''"), (', ', "';'")]) }}
        end as {{ side }}_value,
        {% endfor %}
        false as is_opening
    from changes
    {% for side in ['from', 'to'] %}
    left join {{ side }}_known
        on changes.source_name = {{ side }}_known.source_name and changes.change_id = {{ side }}_known.change_id
    {% endfor %}
)

{{ conform('field_changes', 'final') }}
