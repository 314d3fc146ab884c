{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

with companies as (
    {% call(found, connection) fivetran_rows(
        'planhat', 'company', {'id': 'id', 'updated_at': 'updated_at::timestamp'}, listed=('id', 'companies')
    ) %}
    {{ json_extended(
        columns_json(found, ['name', 'sourceId', 'externalId', 'web', 'arr', 'mrr', 'renewalDate', 'orgPath', 'owner']),
        {'custom': custom_members(found)}
    ) }} as payload
    {% endcall %}
),

people as (
    {% call(found, connection) fivetran_rows('planhat', 'users', {'id': 'id'}, listed=('id', 'users')) %}
    {{ columns_json(found, ['firstName', 'lastName', 'email']) }} as payload
    {% endcall %}
),

domain_lists as (
    select source_name, company_id, {{ array_json(json_written('item'), 'item') }} as items
    from ({{ fivetran_rows(
        'planhat', 'company_domain', {'company_id': 'company_id', 'item': 'domain'}, listed=('company_id', 'companies')
    ) }}) as entries
    where not is_deleted and item is not null
    group by source_name, company_id
),

present as (
    select {{ as_record('companies', 'id', json_extended('payload', {'domains': ['items']}), updated_at='updated_at') }}
    from (
        select companies.*, lists.items
        from companies
        left join domain_lists as lists on companies.source_name = lists.source_name and companies.id = lists.company_id
    ) as joined
    union all
    select {{ as_record('users', 'id', 'payload') }}
    from people
),

{{ changed_records('planhat_fivetran', 'planhat') }}
