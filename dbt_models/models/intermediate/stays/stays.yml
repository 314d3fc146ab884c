models:
  - name: int_holders
    description: >
      One row for each span in which a ticket had one team, or one assignee, or none. There are no rows where those
      changes are not all on record.
  - name: int_team_changes
    description: One row for each ticket whose teams are all on record, with how often it went from one to another.
  - name: int_stays
    description: One row for each stay of a ticket with a team and an assignee, for fct_ticket_assignment.
  - name: int_clock_teams
    description: >
      One row for each SLA clock being measured, with the team that held the ticket when it breached or else stopped.
