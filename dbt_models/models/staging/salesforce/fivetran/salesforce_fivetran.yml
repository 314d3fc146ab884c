models:
  - {name: base_salesforce_fivetran__records, description: "Fivetran's present rows, in the shape of the API's records."}
  - name: base_salesforce_fivetran__changes
    description: "The records that may have changed since the last finished build."
