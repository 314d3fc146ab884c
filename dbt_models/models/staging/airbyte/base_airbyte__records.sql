{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{% set is_narrowed = reads_changes('airbyte') %}

with latest as (
    {{ no_rows({
        'source_name': 'text', 'vendor': 'text', 'stream': 'text', 'id': 'text', 'parent_id': 'text', 'payload': 'text',
        'updated_at': 'timestamp', '_loaded_at': 'timestamp', 'is_deleted': 'boolean',
    }) }}
    {% for connection in connected('airbyte') %}
    {% for feed in airbyte_streams(connection.vendor) %}
    {% set found = connector_table(connection, feed.table) %}
    {% if found %}
    {% set stream = feed.stream or feed.table %}
    {% set id = connector_value(found, feed.needs[0]) %}
    {% set updated_at = connector_value(found, feed.updated_at, 'timestamp') %}
    {% set synced_at = connector_value(found, '_airbyte_extracted_at', 'timestamp') %}
    {% set payload = airbyte_payload(found, feed, connection.spellings) %}
    union all
    select
        '{{ connection.name }}',
        '{{ connection.vendor }}',
        '{{ stream }}',
        {{ id }},
        {{ connector_value(found, feed.parent) }},
        {{ json_extended(payload, {'versions': ['kept.versions']}) if feed.tracked else payload }},
        {{ updated_at }},
        {{ synced_at }},
        {% if feed.deleted %}
        coalesce(lower({{ connector_value(found, feed.deleted[0]) }}) like '{{ feed.deleted[1] }}', false)
        {% else %}
        false
        {% endif %}
    from (
        -- Append mode keeps a row for each time that a record was read.
        select
            synced.*,
            row_number() over (
                partition by {{ id }}{{ ', ' ~ connector_value(found, feed.only_rows[0]) if feed.shares_ids }}
                order by
                    {{ synced_at }} desc nulls last,
                    {{ updated_at }} desc nulls last,
                    {{ connector_value(found, '_airbyte_raw_id') }}
            ) as _newest
        from {{ found.relation }}
        {% if is_narrowed %}
        where {{ is_listed('airbyte', connection, stream, id) }}
        {% endif %}
    ) as synced
    {% set other = feed.overlaps and connector_table(connection, feed.overlaps) %}
    {% if other %}
    {% set other_id = connector_value(other, feed.needs[0]) %}
    left join (
        select {{ other_id }} as _id, max({{ connector_value(other, '_airbyte_extracted_at', 'timestamp') }}) as _at
        from {{ other.relation }}
        group by {{ other_id }}
    ) as copies on {{ id }} = copies._id
    {% endif %}
    {% if feed.tracked %}
    {% set versions %}
        select
            {{ as_type("'" ~ connection.name ~ "'", 'text') }} as source_name,
            {{ id }} as id,
            {{ updated_at }} as updated_at,
            {{ synced_at }} as _loaded_at,
            {{ airbyte_columns(found, feed, feed.tracked) }} as tracked,
            {{ airbyte_columns(found, feed, feed.noted) }} as noted
        from {{ found.relation }}
        {% if is_narrowed %}
        where {{ is_listed('airbyte', connection, stream, id) }}
        {% endif %}
    {% endset %}
    left join ({{ tracked_versions(versions) }}) as kept on {{ id }} = kept.id
    {% endif %}
    where
        synced._newest = 1
        {% if other %}
        and coalesce({{ synced_at }} {{ '>=' if feed.table < feed.overlaps else '>' }} copies._at, true)
        {% endif %}
        {% if feed.only_rows %}
        and lower({{ connector_value(found, feed.only_rows[0]) }}) like '{{ feed.only_rows[1] }}'
        {% endif %}
    {% endif %}
    {% endfor %}
    {% endfor %}
),

{% set lists, is_entry = [], ['false'] %}
{% for connection in connected('airbyte') %}
{% for feed in connector_feeds('airbyte', connection.vendor) if feed.embedded %}
{% set name = 'entries_' ~ lists | length %}
{% do lists.append(dict(feed.embedded, name=name, connection=connection)) %}
{% do is_entry.append(
    "(kept.source = '" ~ connection.name ~ "' and kept.stream = '" ~ feed.embedded.stream ~ "' and kept.id like '"
    ~ (feed.embedded.id_prefix ~ ':' if feed.embedded.id_prefix else '') ~ "%')"
) %}
{{ name }}_holders as (
    select source_name, vendor, id, _loaded_at, {{ json_document('payload') }} as payload
    from latest
    where source_name = '{{ connection.name }}' and stream = '{{ feed.stream or feed.table }}'
),

{{ name }}_lists as (
    {{ parse_json(name ~ '_holders', 'payload', {'entries': feed.embedded.path ~ '::json'}) }}
),

{{ name }} as (
    {{ parse_json('(' ~ json_elements(name ~ '_lists', 'entries', 'entry') ~ ')', 'entry', {
        'entry_id': feed.embedded.id,
        'entry_at': feed.embedded.updated_at,
    }) }}
),
{% endfor %}
{% endfor %}

present as (
    select * from latest
    {% for list in lists %}
    {% set id = ("'" ~ list.id_prefix ~ ":' || id || ':' || " if list.id_prefix else '') ~ 'entry_id' %}
    union all
    select
        ranked.source_name, ranked.vendor, '{{ list.stream }}', ranked.entry_key, ranked.id,
        {{ json_source('ranked.entry') }}, ranked.entry_at, ranked._loaded_at, false
    from (
        -- An entry that a merge moved is also in the last row of the record that it left. The later row has it.
        select
            *,
            {{ id }} as entry_key,
            row_number() over (partition by {{ id }} order by _loaded_at desc, id, entry_index) as place
        from {{ list.name }}
    ) as ranked
    {% if is_narrowed %}
    left join (
        select source, id, parent_id, _loaded_at from {{ this }}
        where stream = '{{ list.stream }}' and not is_gone
    ) as later
        on
            ranked.source_name = later.source
            and ranked.entry_key = later.id
            and ranked.id <> later.parent_id
            and (
                ranked._loaded_at < later._loaded_at
                or (ranked._loaded_at = later._loaded_at and ranked.id > later.parent_id)
            )
    {% endif %}
    where
        ranked.place = 1 {{ 'and later.id is null' if is_narrowed }}
        {% for feed in connector_feeds('airbyte', list.connection.vendor) if feed.stream == list.stream %}
        {% set found = connector_table(list.connection, feed.table) %}
        {% if found and not list.id_prefix %}
        -- An entry that has a row of its own is read from there.
        and ranked.entry_key not in (select {{ connector_value(found, feed.needs[0]) }} from {{ found.relation }})
        {% endif %}
        {% endfor %}
    {% endfor %}
),

{# A vendor may cut a long list short, so an entry that has left one is not taken for deleted. #}
{{ changed_records('airbyte', lasting=is_entry | join(' or ')) }}
