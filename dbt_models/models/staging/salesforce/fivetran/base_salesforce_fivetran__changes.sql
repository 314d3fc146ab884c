{{ config(materialized='table') }}

{{ sfdc_fivetran_changes('salesforce') }}
