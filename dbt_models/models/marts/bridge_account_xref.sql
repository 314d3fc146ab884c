select
    source_name,
    entity_type,
    source_id,
    account_key,
    planhat_company_id,
    match_method,
    confidence,
    reviewed_by,
    reviewed_at
from {{ published('stored_account_xref') }} as xref
where entity_type <> 'ticket' and not is_left_out
