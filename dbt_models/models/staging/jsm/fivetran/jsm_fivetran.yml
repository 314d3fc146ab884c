models:
  - {name: base_jsm_fivetran__history, description: "Each value that a field has had, for the issues that changed."}
  - {name: base_jsm_fivetran__records, description: "Fivetran's present rows, in the shape of the API's records."}
  - {name: base_jsm_fivetran__changes, description: "The records that may have changed since the last finished build."}
  - {name: base_jsm_fivetran__fields, description: "Jira's fields, and what each is read as."}
  - {name: base_jsm_fivetran__definitions, description: "The fields that issues use, with their types and choices."}
  - {name: base_jsm_fivetran__slas, description: "The SLA cycles of the issues that changed."}
  - {name: base_jsm_fivetran__other_projects, description: "The projects whose issues are not read."}
  - {name: base_jsm_fivetran__properties, description: "The channel and rating comment of the issues that changed."}
