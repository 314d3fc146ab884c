select
    decisions.source_name,
    decisions.entity_type,
    decisions.source_id,
    decisions.decision,
    decisions.reviewed_by,
    decisions.reviewed_at,
    clues.customer_key
from {{ source('config', 'account_decisions') }} as decisions
left join {{ ref('int_customer_clues') }} as clues
    on clues.kind = 'id' and {{ id_key('decisions.account_key') }} = clues.clue
where decisions.decision = 'ignore' or clues.clue is not null
