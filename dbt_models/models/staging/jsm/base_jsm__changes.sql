{{ incremental_by_record() }}

with histories as (
    {{ raw_records('jsm', 'changelogs', dict({'changed_items': 'items::json'}, **jsm_person('author', 'author.'))) }}
),

elements as (
    {{ json_elements('histories', 'changed_items', 'item', outer=true) }}
)

select
    source_name,
    record_id,
    _seq,
    _loaded_at,
    parent_id as ticket_id,
    -- `created` comes as ISO text, seconds or milliseconds, all of which landing has already read.
    source_updated_at as occurred_at,
    {{ try_parse('record_id', 'integer') }} as history_number,
    item_index,
    -- Old entries have no fieldId, and a custom field can share a system field's name.
    case
        when not is_deleted
            then coalesce(field_id, case when coalesce(field_kind, 'jira') = 'jira' then lower(field_name) end)
    end as field_id,
    from_id,
    from_name,
    to_id,
    to_name,
    {{ jsm_person_columns('author') }}
from ({{ parse_json('elements', 'item', {
    'field_id': 'fieldId',
    'field_name': 'field',
    'field_kind': 'fieldtype',
    'from_id': 'from',
    'from_name': 'fromString',
    'to_id': 'to',
    'to_name': 'toString',
}) }}) as changed
