{{ config(materialized='table') }}

{{ changes_in_tables(
    'planhat', {'companies': 'company', 'users': 'users'}, details=[('companies', 'company_domain', 'company_id')]
) }}
