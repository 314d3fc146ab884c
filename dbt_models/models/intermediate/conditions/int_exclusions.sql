{{ config(materialized='ephemeral') }}

with matched as (
    select tickets.ticket_pk, rules.rule_number
    from {{ ref('int_ticket_traits') }} as traits
    inner join {{ ref('int_ticket_states') }} as tickets on traits.ticket_pk = tickets.ticket_pk
    inner join {{ source('config', 'exclusions') }} as rules
        on
            tickets.source_name = rules.source_name
            and traits.setting = lower(rules.setting)
            and traits.value = lower(rules.value)
    group by tickets.ticket_pk, rules.rule_number, rules.condition_count
    having count(distinct rules.setting) = rules.condition_count
)

select ticket_pk, min(rule_number) as rule_number
from matched
group by ticket_pk
