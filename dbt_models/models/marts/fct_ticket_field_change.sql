select
    changes.ticket_pk,
    changes.source_name,
    changes.field_id,
    placed.column_name,
    {{ as_type('changes.change_number', 'integer') }} as change_number,
    changes.changed_at as changed_at_utc,
    changes.actor_user_pk,
    changes.value_text_before as from_value,
    changes.value_text_after as to_value,
    changes.is_initial
from {{ published('stored_field_changes') }} as changes
left join {{ published('stored_field_columns') }} as placed
    on changes.source_name = placed.source_name and changes.field_id = placed.field_id
