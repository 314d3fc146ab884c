models:
  - {name: base_jsm_fivetran__history, description: "Each value that a field has had, for the fields that are read."}
  - {name: base_jsm_fivetran__records, description: "Fivetran's present rows, in the shape of the API's records."}
