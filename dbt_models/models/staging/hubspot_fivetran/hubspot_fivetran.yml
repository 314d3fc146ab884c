models:
  - {name: base_hubspot_fivetran__records, description: "Fivetran's present rows, in the shape of the API's records."}
