models:
  - name: int_custom_field_values
    description: One row for each custom field value of a live ticket, labelled, masked and parsed to its type.
  - name: int_field_changes
    description: One row for each change of a live ticket's custom field, with both values labelled and masked.
  - name: int_custom_fields
    description: One row for each custom field that is defined or has a value, with counts of its use.
