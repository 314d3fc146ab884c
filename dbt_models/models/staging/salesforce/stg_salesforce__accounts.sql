{% set options = ['domains', 'arr', 'renewal_date', 'tier'] %}

with records as (
    {{ raw_records('salesforce', 'accounts', {
        'name': 'Name',
        'website': 'Website',
        'master_id': 'MasterRecordId',
        'parent_account_id': 'ParentId',
        'owner_id': 'OwnerId',
        'currency': 'CurrencyIsoCode',
    }) }}
),

owners as (
    {{ raw_records('salesforce', 'users', {'name': 'Name', 'email': 'Email'}) }}
),

chosen as (
    select
        records.*,
        {% for option in options %}
        {{ json_text(json_member('records.payload', option ~ '_option.value')) }} as {{ option }}_text
        {{- ',' if not loop.last }}
        {% endfor %}
    from records
    {% for option in options %}
    left join {{ source('config', 'source_options') }} as {{ option }}_option
        on
            records.source_name = {{ option }}_option.source_name
            and {{ option }}_option.option_name = '{{ option }}_field'
    {% endfor %}
),

final as (
    select
        chosen.source_name,
        chosen.record_id as account_id,
        chosen.name,
        coalesce(chosen.website || ';' || chosen.domains_text, chosen.website, chosen.domains_text) as domains,
        chosen.master_id as survivor_id,
        chosen.is_deleted,
        {{ try_parse('chosen.arr_text', 'float') }} as arr,
        {{ try_parse('chosen.renewal_date_text', 'date') }} as renewal_date,
        chosen.currency as arr_currency,
        chosen.parent_account_id as parent_id,
        owners.name as owner,
        lower(owners.email) as owner_email,
        chosen.tier_text as tier
    from chosen
    left join owners on chosen.source_name = owners.source_name and chosen.owner_id = owners.record_id
)

{{ conform('accounts', 'final') }}
