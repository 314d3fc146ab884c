models:
  - name: int_account_records
    description: >
      One row for each account record from Salesforce or the accounts file, with the account that it stands for after
      merges.
  - name: int_customers
    description: >
      One row for each customer that a ticket can resolve to, which is an account with any Planhat company of its own,
      or a company that has no account.
  - name: int_account_ancestors
    description: One row for each customer and each customer above it, and one for the customer itself.
  - name: int_customer_clues
    description: One row for each id or domain that identifies a customer, for matching against tickets.
  - name: int_account_entities
    description: >
      One row for each entity that can carry evidence of an account, which is an organization, a requester, or a ticket
      with an account id of its own. It `is_left_out` if it is known only from excluded or internal tickets.
  - name: int_account_evidence
    description: One row for each reason to match an organization, requester or ticket to a customer, or to ignore it.
  - name: int_account_xref
    description: >
      One row for each organization, requester or ticket that may name an account, with the customer that its strongest
      evidence gives.
  - name: int_ticket_accounts
    description: >
      One row for each ticket being measured that has evidence of a customer or is ignored, with any customer and the
      evidence that decided it.
  - name: int_account_decisions
    description: >
      One row for each decision that a data steward made in reviewing account matches, with the customer that it names.
  - name: int_review_entities
    description: >
      One row for each entity that matches no customer, with how many tickets a steward's review of it would resolve.
  - name: int_account_ids
    description: >
      One row for each way to write an account id, such as its 15-character form, with the account that it means.
