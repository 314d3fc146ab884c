{#
    For each field that a relation names, as `given_id`, its `field_id` in `fields`. A connector may change a name's
    case and underscores, so the two are compared without those, and are tied if only one fits.
#}
{% macro sfdc_field_names(relation, fields) %}
select
    given.source_name,
    given.field_id as given_id,
    case when count(fields.field_id) = 1 then min(fields.field_id) else given.field_id end as field_id
from (select distinct source_name, field_id from {{ relation }}) as given
left join {{ fields }} as fields
    on
        given.source_name = fields.source_name
        and {{ name_letters('given.field_id') }} = {{ name_letters('fields.field_id') }}
group by given.source_name, given.field_id
{% endmacro %}


{# An auto-response rule sends in a person's name, and has no flag; only its speed gives it away. #}
{% macro sfdc_is_instant(messages, cases) -%}
    (
        {{ messages }}.is_email and not {{ messages }}.is_incoming
        and {{ seconds_between(cases ~ '.created_at', messages ~ '.occurred_at') }} between 0 and 10
    )
{%- endmacro %}


{# The rows of one of Fivetran's Salesforce tables, each with the API's record as its `payload`. #}
{% macro sfdc_fivetran_objects(vendor, feed) %}
    {% call(found, connection) fivetran_rows(vendor, feed.table, {
        'id': 'id',
        'parent_id': feed.parent or '',
        'updated_at': feed.updated_at ~ '::timestamp',
        'is_binned': feed.deleted[0] ~ '::boolean',
        'belonging': feed.only_rows[0] if feed.only_rows else '',
    }, listed=('id', feed.stream)) %}
    {% set keys = feed.spellings + connection.spellings %}
    {# Fivetran writes a custom field's __c as _c. #}
    {% for name in found.columns if feed.stream == 'cases' and name.endswith(('_c', '_s')) %}
        {% do keys.append(name[:-2].rstrip('_') ~ '_' ~ name[-2:]) %}
    {% endfor %}
    {{ columns_json(found, keys) }} as payload
    {% endcall %}
{% endmacro %}


{# The `records` model of a vendor that is read from a Salesforce org: Service Cloud, or the accounts. #}
{% macro sfdc_fivetran_records(vendor) %}
with present as (
    {% for feed in connector_feeds('fivetran', vendor) %}
    {{ 'union all' if not loop.first }}
    select
        {{ as_record(
            feed.stream, 'id', 'payload', 'parent_id', 'updated_at', '(is_deleted or coalesce(is_binned, false))'
        ) }}
    from ({{ sfdc_fivetran_objects(vendor, feed) }}) as objects
    {% if feed.only_rows %}
    where lower(belonging) like '{{ feed.only_rows[1] }}'
    {% endif %}
    {% endfor %}
),

{{ changed_records(vendor ~ '_fivetran', vendor) }}
{% endmacro %}


{# Its `changes` model. #}
{% macro sfdc_fivetran_changes(vendor) %}
    {% set feeds = connector_feeds('fivetran', vendor) %}
    {% set parentless = feeds | rejectattr('parent') | list %}
    {% call listed_changes(vendor ~ '_fivetran') %}
        {% for feed in feeds %}
{{ resynced_records(vendor, feed.stream, feed.table, 'id') }}
union all
        {% endfor %}
        {% call added_or_removed(vendor ~ '_fivetran', vendor, parentless | map(attribute='stream') | list) %}
            {% for feed in parentless %}
    {{ 'union all' if not loop.first }}
    select source_name, '{{ feed.stream }}' as stream, id
    from ({{ fivetran_rows(vendor, feed.table, {
        'id': 'id', 'belonging': feed.only_rows[0] if feed.only_rows else '',
    }) }}) as objects
                {% if feed.only_rows %}
    where lower(belonging) like '{{ feed.only_rows[1] }}'
                {% endif %}
            {% endfor %}
        {% endcall %}
    {% endcall %}
{% endmacro %}


{# A row for each `address` on the other side of each message: its sender if it came in, and else its recipients. #}
{% macro sfdc_addresses(messages) %}
    {%- set lists %}(
    select source_name, record_id, home_id, case when is_incoming then from_address else recipients end as addresses
    from {{ messages }}
    ){% endset %}
select source_name, record_id, home_id, replace(replace(word, '<', ''), '>', '') as address
from ({{ split_rows(lists, 'addresses', 'word') }}) as words
where word like '%@%'
{% endmacro %}


{# An importer may name a case by the first 15 of its id's 18 characters. #}
{% macro sfdc_short_id_length() %}
    {%- do return(15) %}
{% endmacro %}
