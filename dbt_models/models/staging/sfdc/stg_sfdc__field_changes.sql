with history as (
    select
        source_name, case_id, field_name as field_id, occurred_at, actor_id, old_value, new_value,
        coalesce(
            {{ regex_replace('coalesce(new_value, old_value)', '^[0-9A-Za-z]{15}[0-5A-Z]{3}$', "''") }} = '', false
        ) as holds_id
    from {{ ref('base_sfdc__history') }}
    where right(field_name, 3) = '__c' and {{ in_batch('case_id') }}
),

-- A change of a lookup is written twice, with names and with ids. The case holds the id.
ranked as (
    select
        *,
        rank() over (
            partition by source_name, case_id, field_id, occurred_at order by case when holds_id then 1 else 2 end
        ) as place
    from history
),

namings as (
    {{ sfdc_field_names('history', ref('stg_sfdc__fields')) }}
),

final as (
    select
        ranked.source_name,
        ranked.case_id as ticket_id,
        namings.field_id,
        ranked.occurred_at as changed_at,
        ranked.actor_id,
        false as is_opening,
        ranked.old_value as from_value,
        ranked.new_value as to_value
    from ranked
    inner join namings on ranked.source_name = namings.source_name and ranked.field_id = namings.given_id
    where ranked.place = 1
)

{{ conform('field_changes', 'final', lacks=['sequence']) }}
