{{ config(materialized='table') }}

{% set nothing = no_rows({'source_name': 'text', 'stream': 'text', 'id': 'text'}) %}

{% call listed_changes('airbyte') %}
{{ nothing }}
{% for connection in connected('airbyte') %}
{% for feed in airbyte_streams(connection.vendor) %}
{% set found = connector_table(connection, feed.table) %}
{% if found %}
union all
select '{{ connection.name }}', '{{ feed.stream or feed.table }}', {{ connector_value(found, feed.needs[0]) }}
from {{ found.relation }}
where {{ sync_hour(connector_value(found, '_airbyte_extracted_at', 'timestamp')) }} in (
    select sync_hour from {{ ref('stg_all__resynced_hours') }}
    where source_name = '{{ connection.name }}' and table_name = '{{ feed.table }}'
)
{% endif %}
{% endfor %}
{% endfor %}
{% for vendor in connected('airbyte') | map(attribute='vendor') | unique %}
{% set feeds = airbyte_streams(vendor) | rejectattr('parent') | list %}
{% set streams = [] %}
{% for feed in feeds %}{% do streams.append(feed.stream or feed.table) %}{% endfor %}
union all
-- Overwrite mode drops the records that the vendor no longer has. Those that have a parent wait for the sweep.
{% call added_or_removed('airbyte', vendor, streams) %}
    {{ nothing }}
    {% for connection in connected('airbyte', vendor) %}
    {% for feed in feeds %}
    {% set found = connector_table(connection, feed.table) %}
    {% if found %}
    union all
    select '{{ connection.name }}', '{{ feed.stream or feed.table }}', {{ connector_value(found, feed.needs[0]) }}
    from {{ found.relation }}
    {% if feed.only_rows %}
    where lower({{ connector_value(found, feed.only_rows[0]) }}) like '{{ feed.only_rows[1] }}'
    {% endif %}
    {% endif %}
    {% endfor %}
    {% endfor %}
{% endcall %}
{% endfor %}
{% endcall %}
