{{ incremental_by_record() }}

with issues as (
    select source_name, record_id, _seq, _loaded_at, issue_fields
    from ({{ raw_records('jsm', 'issues', {'issue_fields': 'fields::json'}) }}) as records
),

entries as (
    select source_name, record_id, field_id, entry
    from ({{ json_entries('issues', 'issue_fields', 'field_id', 'entry') }}) as members
    where field_id like 'customfield%' and {{ json_source('entry') }} not in ('null', '[]', '{}')
),

choices as (
    select source_name, record_id, field_id, choice_index, coalesce(choice, entry) as item
    from ({{ json_elements('entries', 'entry', 'choice', outer=true) }}) as elements
),

parsed as (
    {{ parse_json('choices', 'item', dict({
        'node_type': 'type',
        'item_id': 'id',
        'item_name': 'name',
        'option_label': 'value',
        'child_id': 'child.id',
        'child_label': 'child.value',
        'request_type': 'requestType.name',
        'request_type_id': 'requestType.id',
        'rating': 'rating::integer',
        'completed_cycles': 'completedCycles::json',
        'ongoing_cycle': 'ongoingCycle::json',
    }, **jsm_person('person', ''))) }}
),

flattened_values as (
    {{ jsm_with_plain_text('parsed', 'item', 'node_type', 'plain_text') }}
)

select
    issues.source_name,
    issues.record_id,
    issues._seq,
    issues._loaded_at,
    found.field_id,
    found.choice_index as value_index,
    found.item_id,
    case when found.option_label is not null then coalesce(found.child_id, found.item_id) end as option_id,
    coalesce(
        found.option_label || coalesce(' / ' || found.child_label, ''),
        found.person_name,
        found.item_name,
        found.request_type,
        found.plain_text
    ) as label,
    found.request_type_id,
    found.rating,
    found.completed_cycles is not null or found.ongoing_cycle is not null as is_sla,
    found.completed_cycles,
    found.ongoing_cycle,
    {{ jsm_person_columns('person') }}
from issues
left join flattened_values as found on issues.source_name = found.source_name and issues.record_id = found.record_id
