-- Work is routed between inboxes; what Front calls a team is a whole workspace.
with final as (
    select
        records.source_name,
        records.record_id as team_id,
        records.name,
        not records.is_deleted as is_active,
        records.is_private and included.source_name is null as is_internal
    from ({{ raw_records('front', 'inboxes', {'name': 'name', 'is_private': 'is_private::boolean'}) }}) as records
    left join ({{ front_including_private() }}) as included on records.source_name = included.source_name
)

{{ conform('teams', 'final', has=['is_internal']) }}
