models:
  - name: int_ticket_traits
    description: >
      One row for each ticket being read and each value of it, such as a tag or a brand, that a condition of a policy or
      an exclusion lists.
  - name: int_exclusions
    description: One row for each ticket being read that a rule under `exclude` matches, with the first such rule.
