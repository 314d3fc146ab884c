{{ config(materialized='table') }}

{{ sfdc_fivetran_changes('sfdc') }}
