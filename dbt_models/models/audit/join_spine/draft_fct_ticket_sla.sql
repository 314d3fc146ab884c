{{ config(tags=['timeless']) }}

-- Clocks are many, so an ordinary run tests only those of the tickets that it measured.
-- depends_on: {{ ref('int_measure_list') }}
select * from {{ draft('stored_sla_clocks') }} as clocks
{% if not var('tests_everything', true) %}
where ticket_pk in (select ticket_pk from {{ ref('int_measure_list') }})
{% endif %}
