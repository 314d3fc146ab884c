{{ config(materialized='table') }}

with accounts as (
    {{ fivetran_rows('salesforce', 'account', {
        'account_id': 'id',
        'name': 'name',
        'website': 'website',
        'survivor_id': 'master_record_id',
        'is_in_bin': 'is_deleted::boolean',
        'more_domains': 'domains_field',
        'arr': 'arr_field::float',
        'renewal_date': 'renewal_date_field::date',
        'arr_currency': 'currency_iso_code',
        'parent_id': 'parent_id',
        'owner_id': 'owner_id',
        'tier': 'tier_field',
    }) }}
),

owners as (
    {{ fivetran_rows('salesforce', 'user', {'owner_id': 'id', 'name': 'name', 'email': 'email'}) }}
),

final as (
    select
        accounts.source_name,
        accounts.account_id,
        accounts.name,
        coalesce(accounts.website || ';' || accounts.more_domains, accounts.website, accounts.more_domains) as domains,
        accounts.survivor_id,
        accounts.is_deleted or coalesce(accounts.is_in_bin, false) as is_deleted,
        accounts.arr,
        accounts.renewal_date,
        accounts.arr_currency,
        accounts.parent_id,
        owners.name as owner,
        lower(owners.email) as owner_email,
        accounts.tier
    from accounts
    left join owners on accounts.source_name = owners.source_name and accounts.owner_id = owners.owner_id
)

{{ without_erased('accounts', conform('accounts', 'final')) }}
{{ with_unreadable_rows('salesforce_fivetran', 'accounts') }}
