{#
    Most of a connector's rows are copied, as the API's records, to `base_<folder>__records`. The same folder's
    `base_<folder>__changes` lists the records that may have changed, by source_name, stream and id. Only those are
    built, and only those that then differ are written, under a new `_seq`.
#}

{# The staging folder that reads a source's tables. #}
{% macro connector_folder(connection) %}
    {%- do return('airbyte' if connection.connector == 'airbyte' else connection.vendor ~ '_fivetran') %}
{% endmacro %}


{# The copies that the configured sources have, or those of one vendor. #}
{% macro connector_copies(vendor=none) %}
    {%- set folders, copies = [], [] %}
    {%- for connection in var('connected', []) if connection.staging == (vendor or connection.vendor) %}
        {%- do folders.append(connector_folder(connection)) %}
    {%- endfor %}
    {%- for folder in folders | unique %}{% do copies.append(ref('base_' ~ folder ~ '__records')) %}{% endfor %}
    {%- do return(copies) %}
{% endmacro %}


{# A vendor's Airbyte feeds, with one more for each of a table's `other_streams`. #}
{% macro airbyte_streams(vendor) %}
    {%- set feeds = [] %}
    {%- for feed in connector_feeds('airbyte', vendor) %}
        {%- do feeds.append(feed) %}
        {%- for stream, pattern in feed.other_streams.items() %}
            {%- do feeds.append(dict(feed, stream=stream, only_rows=[feed.only_rows[0], pattern])) %}
        {%- endfor %}
    {%- endfor %}
    {%- do return(feeds) %}
{% endmacro %}


{# The present records of a stream that only connectors give, and that so has no raw table. #}
{% macro copied_records(vendor, stream) %}
{{ no_rows({'source_name': 'text', 'record_id': 'text', 'payload': 'text'}) }}
    {%- for connector in ['airbyte', 'fivetran'] if connected(connector, vendor) %}
union all
select source, id, payload
from {{ ref('base_' ~ connector_folder({'connector': connector, 'vendor': vendor}) ~ '__records') }}
where vendor = '{{ vendor }}' and stream = '{{ stream }}' and not is_deleted
    {%- endfor %}
{% endmacro %}


{# A staging folder's table of copied records. It is no `ref`, since this build goes on to write it. #}
{% macro copy_table(folder) %}
    {%- do return(this.incorporate(path={'identifier': 'base_' ~ folder ~ '__records'})) %}
{% endmacro %}


{#
    Whether a copy can be updated from its list of changes alone. The list is made against the last finished build,
    while the copy is written at once, so the two disagree after an interrupted build or when dbt is run by hand. Then
    every record is rebuilt and compared. The periodic sweep does the same, to find rows that were edited or removed
    with no new sync time.
#}
{% macro follows_changes(folder) %}
    {%- set is_next = has_previous_build() and var('build') == var('previous_build') + 1 %}
    {%- do return(is_next and not var('is_sweep', false) and load_relation(copy_table(folder)) is not none) %}
{% endmacro %}


{# `follows_changes`, for a model that filters on the list of changes: this also makes the model depend on it. #}
{% macro reads_changes(folder) %}
    {%- do ref('base_' ~ folder ~ '__changes') %}
    {%- do return(follows_changes(folder)) %}
{% endmacro %}


{% macro is_listed(folder, connection, stream, id) -%}
    {{ id }} in (
        select id from {{ ref('base_' ~ folder ~ '__changes') }}
        where source_name = '{{ connection.name }}' and stream = '{{ stream }}'
    )
{%- endmacro %}


{# A `changes` model. The call block selects its rows, with the macros below. #}
{% macro listed_changes(folder) %}
    {#- Also when it is empty, it waits for the sync hours, which must be no newer than the copy. #}
    {%- do ref('stg_all__resynced_hours') %}
    {%- if follows_changes(folder) or not execute %}
select distinct source_name, stream, id from ({{ caller() }}) as found
where id is not null
    {%- else %}
{{ no_rows({'source_name': 'text', 'stream': 'text', 'id': 'text'}) }}
    {%- endif %}
{% endmacro %}


{# The records of `stream` whose id is in `column` of a Fivetran table's newly synced rows. #}
{% macro resynced_records(vendor, stream, table, column) %}
select source_name, {{ as_type("'" ~ stream ~ "'", 'text') }} as stream, id
from ({{ newly_synced(vendor, table, {'id': column}) }}) as resynced
{% endmacro %}


{# As `resynced_records`, but from the rows whose column `via` is among `ids`, a select of source_name and id. #}
{% macro referring_records(vendor, stream, table, column, via, ids) %}
select referring.source_name, {{ as_type("'" ~ stream ~ "'", 'text') }} as stream, referring.id
from ({{ fivetran_rows(vendor, table, {'id': column, 'via': via}, superseded=true) }}) as referring
inner join ({{ ids }}) as referred on referring.source_name = referred.source_name and referring.via = referred.id
{% endmacro %}


{# The ids of the rows that really changed in some of the tables of `stored_connector_lookups`. #}
{% macro changed_lookups(tables) %}
select source_name, id from {{ changed('stored_connector_lookups') }} as lookups
where table_name in ('{{ tables | join("', '") }}')
{% endmacro %}


{#
    The records that were added or removed: those of `streams` that are in only one of the copy and the call block,
    which selects the records that should exist.
#}
{% macro added_or_removed(folder, vendor, streams) %}
select source_name, stream, id
from (
    select source_name, stream, id, 1 as side from ({{ caller() }}) as wanted
    union all
    select source, stream, id, 2 from {{ copy_table(folder) }}
    where vendor = '{{ vendor }}' and stream in ('{{ streams | join("', '") }}') and not is_gone
) as sides
group by source_name, stream, id
having min(side) = max(side)
{% endmacro %}


{#
    A whole `changes` model, where each of a vendor's records is a Fivetran row with an `id`.

    `tables` is {stream: table}, for the records that have no parent.
    `children` lists (stream, table, the column that holds the parent's id, the parent's stream).
    `details` lists (stream, table, the column that holds the record's id), for rows that go inside a record.
    `lookups` lists the same, with a column that refers to a lookup table, and that table.
#}
{% macro changes_in_tables(vendor, tables, children=[], details=[], lookups=[]) %}
    {%- call listed_changes(vendor ~ '_fivetran') %}
with touched as (
        {%- for stream, table in tables.items() %}
    {{ resynced_records(vendor, stream, table, 'id') }}
    union all
        {%- endfor %}
        {%- for stream, table, column in details %}
    {{ resynced_records(vendor, stream, table, column) }}
    union all
        {%- endfor %}
        {%- for stream, table, column, parent in children %}
            {#- Every parent that a child has a row under, since a merge moves it. #}
            {%- set resynced = resynced_records(vendor, stream, table, 'id') %}
    {{ referring_records(
        vendor, parent, table, column, 'id', 'select distinct source_name, id from (' ~ resynced ~ ') as children'
    ) }}
    union all
        {%- endfor %}
        {%- for stream, table, column, via, lookup in lookups %}
    {{ referring_records(vendor, stream, table, column, via, changed_lookups([lookup])) }}
    union all
        {%- endfor %}
        {%- call added_or_removed(vendor ~ '_fivetran', vendor, tables | list) %}
            {%- for stream, table in tables.items() %}
    {{ 'union all' if not loop.first }}
    select source_name, '{{ stream }}' as stream, id
    from ({{ fivetran_rows(vendor, table, {'id': 'id'}) }}) as active_rows
            {%- endfor %}
        {%- endcall %}
)

select * from touched
        {%- for stream, table, column, parent in children %}
union all
{{ referring_records(
    vendor, stream, table, 'id', column, "select distinct source_name, id from touched where stream = '" ~ parent ~ "'"
) }}
        {%- endfor %}
    {%- endcall %}
{% endmacro %}


{#
    Ends a `records` model, after its CTE `present` and a comma: the records that differ from the copy's, and a
    tombstone for each that should have been built and was not. With no `vendor`, `present` has that column.

    `by_parent` is {stream: its parent's stream}, where all of a listed parent's are built. The streams in `whole` are
    small, and always built. `lasting` is a condition on the rows of `kept` that never get a tombstone.
#}
{% macro changed_records(folder, vendor=none, by_parent={}, whole=[], lasting='false') %}
    {%- set is_narrowed = reads_changes(folder) %}
hashed as (
    -- The hash is of what the connector has, so a copy that was redacted since does not count as different.
    select
        source_name as source,
        {{ as_type("'" ~ vendor ~ "'", 'text') ~ ' as' if vendor }} vendor,
        stream, id, parent_id, payload, updated_at as source_updated_at, _loaded_at, is_deleted,
        source_name || ' ' || stream || ' ' || id as record_key,
        {{ as_type(row_hash(['parent_id', 'payload', 'updated_at', '_loaded_at', 'is_deleted']), 'text') }}
            as record_hash
    from present
),

    {%- if is_incremental() %}
differing as (
    select * from hashed
    where not exists (
        select 1 from {{ this }} as kept
        where kept.record_key = hashed.record_key and kept.record_hash = hashed.record_hash
    )
),

departures as (
    select kept.record_key, false as has_moved
    from {{ this }} as kept
        {%- if is_narrowed %}
            {%- set stream, id = ['kept.stream'], ['kept.id'] %}
            {%- for child, parent in by_parent.items() %}
                {%- set choice = "case when kept.stream = '" ~ child ~ "' then " %}
                {%- do stream.append(choice ~ "'" ~ parent ~ "' else " ~ stream[-1] ~ ' end') %}
                {%- do id.append(choice ~ 'kept.parent_id else ' ~ id[-1] ~ ' end') %}
            {%- endfor %}
    left join {{ ref('base_' ~ folder ~ '__changes') }} as listed
        on kept.source = listed.source_name and {{ stream[-1] }} = listed.stream and {{ id[-1] }} = listed.id
        {%- endif %}
    where
        not kept.is_gone
        and not ({{ lasting }})
        and not ({{ is_unreadable_source('kept.source') }})
        {%- if is_narrowed %}
        and (listed.id is not null or kept.stream in ('{{ whole | join("', '") }}'))
        {%- endif %}
        and not exists (select 1 from hashed where hashed.record_key = kept.record_key)
    union all
    select kept.record_key, true
    from {{ this }} as kept
    inner join differing on kept.record_key = differing.record_key
    where kept.parent_id <> coalesce(differing.parent_id, '')
),
    {%- endif %}

numbered as (
    {%- if is_incremental() %}
    select greatest({{ epoch_seconds('started_at') }}, (select coalesce(max(_seq), 0) + 1 from {{ this }})) as _seq
    {%- else %}
    select {{ epoch_seconds('started_at') }} as _seq
    {%- endif %}
    from {{ source('config', 'run') }}
)

select
    source, vendor, stream, id, parent_id, payload, source_updated_at, _loaded_at, is_deleted, false as is_gone,
    record_key, record_hash, numbered._seq
from {{ 'differing' if is_incremental() else 'hashed' }}
cross join numbered
    {%- if is_incremental() %}
union all
-- The copy keeps no earlier versions, so a record that moves leaves a note, which has its former ticket read again.
select
    source, vendor, case when has_moved then 'former_parents' else stream end, id, parent_id,
    case when has_moved then '{}' else payload end, source_updated_at, _loaded_at, true, true,
    kept.record_key || case when has_moved then ' from ' || parent_id else '' end, {{ as_type('null', 'text') }},
    numbered._seq
from {{ this }} as kept
inner join departures on kept.record_key = departures.record_key
cross join numbered
    {%- else %}
{{ with_unreadable_rows(folder, source_name='source', columns=[
    'source', 'vendor', 'stream', 'id', 'parent_id', 'payload', 'source_updated_at', '_loaded_at', 'is_deleted',
    'is_gone', 'record_key', 'record_hash', '_seq',
]) }}
    {%- endif %}
{% endmacro %}
