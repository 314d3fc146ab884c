-- Checks that enough tickets are matched to an account, with one row for the warehouse and one for each source.
with tickets as (
    select
        source_name,
        ticket_pk,
        account_pk is not null or planhat_company_id is not null as is_resolved,
        account_match_method = 'ignored' as is_ignored
    from {{ draft('stored_tickets') }} as tickets
    cross join {{ source('config', 'bridge') }} as bridge
    where bridge.has_accounts and {{ is_peoples_work('tickets') }}
),

shares as (
    {{ ticket_shares('tickets', 'is_resolved', is_aside='is_ignored') }}
),

results as (
    select
        shares.source_name,
        case
            when not bridge.has_accounts or shares.total = 0 then 'skipped'
            when shares.share > {{ check_setting('threshold') }} or {{ check_setting('threshold') }} = 0 then 'passed'
            else 'failed'
        end as status,
        case when shares.source_name is null then {{ check_setting('severity') }} else 'warn' end as severity,
        case when bridge.has_accounts then shares.share end as value,
        {{ check_setting('threshold') }} as threshold,
        case
            when not bridge.has_accounts then 'no `accounts` are configured'
            else
                {{ as_type('shares.good', 'text') }} || ' of ' || {{ as_type('shares.total', 'text') }}
                || ' tickets have an account'
                || case
                    when shares.aside = 0 then ''
                    else '; ' || {{ as_type('shares.aside', 'text') }} || ' more ignored as not customers'
                end
        end as detail,
        case when bridge.has_accounts then shares.sample_keys end as sample_keys
    from shares
    cross join {{ source('config', 'bridge') }} as bridge
    where bridge.has_accounts or shares.source_name is null
)

{{ check_result('results') }}
