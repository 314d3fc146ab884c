-- The fields that issues use. Fivetran syncs no field's type, so it is judged from the present values.
-- Choices are taken from earlier values too, so that a field's changes have labels.
with settings as (
    {% for table, is_list in [('issue_field_history', 0), ('issue_multiselect_history', 1)] %}
    {{ 'union all' if not loop.first }}
    select
        source_name,
        field_id,
        case when field_id like 'customfield%' then nullif(given, '') end as ever_given,
        case when coalesce(is_active, true) then 1 else 0 end as is_present,
        {{ is_list }} as is_list,
        _loaded_at
    from ({{ fivetran_rows('jsm', table, {
        'field_id': 'field_id', 'given': 'value', 'is_active': 'is_active::boolean',
    }, superseded=true) }}) as listed
    where not is_deleted
    {% endfor %}
),

uses as (
    select
        source_name,
        field_id,
        ever_given,
        case when max(is_present) = 1 then ever_given end as given,
        max(is_list) as is_list,
        max(_loaded_at) as _loaded_at
    from settings
    group by source_name, field_id, ever_given
),

field_options as (
    {{ fivetran_rows('jsm', 'field_option', {'id': 'id', 'name': 'name', 'parent_id': 'parent_id'}) }}
),

choices as (
    select own.source_name, 'option' as kind, own.id, coalesce(parents.name || ' / ', '') || own.name as label
    from field_options as own
    left join field_options as parents on own.source_name = parents.source_name and own.parent_id = parents.id
    union all
    select source_name, 'request type', id, min(name)
    from ({{ fivetran_rows('jsm', 'request_type', {'id': 'id', 'name': 'name'}) }}) as listed
    group by source_name, id
),

counted as (
    select
        uses.source_name,
        uses.field_id,
        known.name as field_name,
        known.purpose,
        max(uses.is_list) = 1 as is_list,
        max(uses._loaded_at) as _loaded_at,
        count(uses.given) as value_count,
        -- A text may happen to be an option's id, so most of the values must be.
        2 * count(choices.id) > count(uses.ever_given) as has_choices,
        {{ array_json(
            'case when choices.id is not null then '
            ~ json_object_text({'value': 'choices.id', 'label': 'choices.label'}) ~ ' end',
            'choices.id'
        ) }} as option_list,
        -- Jira writes a number with a point, as 3.0, and with no other zero at its end.
        count(
            case
                when uses.given like '%.0' or (uses.given like '%.%' and uses.given not like '%0')
                    then {{ try_parse('uses.given', 'float') }}
            end
        ) as number_count,
        count(case when uses.given like '____-__-__' then {{ try_parse('uses.given', 'date') }} end) as date_count,
        count(case when uses.given like '____-__-__T%' then {{ try_parse('uses.given', 'timestamp') }} end)
            as datetime_count
    from uses
    inner join {{ ref('base_jsm_fivetran__fields') }} as known
        on uses.source_name = known.source_name and uses.field_id = known.id
    left join choices
        on
            uses.source_name = choices.source_name
            and uses.ever_given = choices.id
            and known.purpose = 'custom'
            and choices.kind = case when known.is_request_type then 'request type' else 'option' end
    where known.purpose is not null
    group by uses.source_name, uses.field_id, known.name, known.purpose
)

select
    source_name,
    field_id,
    field_name,
    purpose,
    _loaded_at,
    case when has_choices then option_list end as option_list,
    case
        when is_list then 'array'
        when has_choices then 'option'
        {% for kind in ['number', 'date', 'datetime'] %}
        when {{ kind }}_count = value_count and value_count > 0 then '{{ kind }}'
        {% endfor %}
    end as kind
from counted
