models:
  - {name: base_sfdc_fivetran__records, description: "Fivetran's present rows, in the shape of the API's records."}
