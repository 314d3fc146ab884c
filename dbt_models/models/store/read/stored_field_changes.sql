select * from {{ ref('int_field_changes') }}
where {{ in_read_scope() }}
