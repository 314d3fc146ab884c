{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='record_key') }}

{{ sfdc_fivetran_records('salesforce') }}
