models:
  - name: int_messages
    description: >
      One row for each dated message or note, classified so as to decide which one is the ticket's first response.
  - name: int_ticket_handling
    description: >
      One row for each ticket that an AI agent took before any person replied, with when it was handed over to people,
      if it was.
  - name: int_waits
    description: One row for each wait of a customer for an answer, with the agent who gave it and the team.
