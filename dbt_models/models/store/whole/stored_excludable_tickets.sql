with listed as (
    select distinct source_name, lower(value) as account_id from {{ source('config', 'exclusions') }}
    where setting = 'accounts'
),

states as (
    select ticket_pk, source_name, ticket_id from {{ draft('stored_ticket_states') }} as states
    where source_name in (select source_name from listed)
)

select distinct states.ticket_pk, states.source_name, states.ticket_id, listed.account_id
from ({{ ticket_accounts('select ticket_pk from states') }}) as accounts
inner join ({{ customer_ids() }}) as ids on accounts.customer_key = ids.customer_key
inner join states on accounts.ticket_pk = states.ticket_pk
inner join listed on states.source_name = listed.source_name and ids.account_id = listed.account_id
