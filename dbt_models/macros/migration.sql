{# Where no source replaces another, `intermediate/migration` is left out and these macros add nothing. #}
{% macro has_migrations() %}
    {%- do return(var('has_migrations', false)) %}
{% endmacro %}


{# A staging family, with each imported ticket joined to the one that it continues. #}
{% macro staged(family) %}
    {%- do return(ref(('int_migrated_' if has_migrations() else 'stg_all__') ~ family)) %}
{% endmacro %}


{# The source in which a ticket of `int_ticket_states`, or a clock, began. #}
{% macro origin_source(alias) %}
    {%- do return(alias ~ ('.origin_source_name' if has_migrations() else '.source_name')) %}
{% endmacro %}


{# The ticket on which a row of `int_event_inputs` or `int_events` happened. #}
{% macro event_origin() %}
    {%- do return('origin_pk' if has_migrations() else 'ticket_pk') %}
{% endmacro %}


{# Whether an instant falls in a row of `int_migration_stints`. An unknown instant does. #}
{% macro in_stint(instant, stint='stints') -%}
    (coalesce({{ instant }} > {{ stint }}.from_at, true) and coalesce({{ instant }} <= {{ stint }}.until_at, true))
{%- endmacro %}


{# When an importer that was at work on a ticket at an instant has finished with it. #}
{% macro import_end(instant) %}
    {%- do return(add_minutes(instant, 2)) %}
{% endmacro %}


{# Joins, as `stints`, the stint of the ticket that a staged row belongs to. #}
{% macro join_stint(alias) -%}
left join {{ ref('int_migration_stints') }} as stints
    on {{ alias }}.source_name = stints.source_name and {{ alias }}.ticket_id = stints.ticket_id
{%- endmacro %}


{# A ticket's number as agents see it, without the case and leading zeros that an importer may lose. #}
{% macro number_key(number) %}
    {%- do return(regex_replace('lower(' ~ number ~ ')', '^0+', "''")) %}
{% endmacro %}


{# Ends `int_ticket_schedules`: each desk's schedule is in force during its stint. #}
{% macro schedules_across_migrations(relation) %}
    {%- if has_migrations() %}
select
    coalesce(stints.heir_pk, own.ticket_pk) as ticket_pk,
    own.schedule_pk,
    own.is_configured,
    {{ not_before('own.valid_from', 'stints.from_at') }} as valid_from,
    {{ not_after('own.valid_to', 'stints.until_at') }} as valid_to
from {{ relation }} as own
left join {{ ref('int_migration_stints') }} as stints on own.ticket_pk = stints.member_pk
where stints.successor_pk is null or stints.until_at is not null
    {%- else %}
select * from {{ relation }}
    {%- endif %}
{% endmacro %}
