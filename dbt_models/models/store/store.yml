# These tables keep results between builds, as versioned rows. See macros/materializations/stored.sql.
models:
  - name: stored_ticket_states
    description: >
      One row for each ticket id, with what became of it and everything about it that depends on neither accounts nor
      as_of.
  - name: stored_events
    description: One row for each message, change, merge and snooze, with each message classified as in int_messages.
  - name: stored_status_periods
    description: One row for each period that a live ticket spent in one status, with its length if it has ended.
  - name: stored_stays
    description: One row for each stay of a live ticket with a team and an assignee, with its length if it has ended.
  - name: stored_later_waits
    description: One row for each wait for an answer after a live ticket's first, which stored_tickets holds.
  - name: stored_ticket_schedules
    description: One row for each period in which one schedule was in force on a ticket.
  - name: stored_ticket_tags
    description: One row for each ticket and each tag that it has now.
  - name: stored_field_values
    description: One row for each custom field value of a live ticket.
  - name: stored_field_changes
    description: One row for each change of a live ticket's custom field.
  - name: stored_clock_terms
    description: One row for each SLA clock and each policy that it may fall under, with its start, stop and target.
  - name: stored_clock_pauses
    description: One row for each pause of a clock in stored_clock_terms.
  - name: stored_escalation_signs
    description: One row for each ticket and escalation rule, other than SLA breach, that fired or cannot be judged.
  - name: stored_backlog_stays
    description: One row for each run of days that a ticket spent in the backlog with one status, priority and team.
  - name: stored_unmapped_uses
    description: One row for each ticket and each value that it has, or once had, that no map names.
  - name: stored_ticket_links
    description: >
      One row for each link between tickets that must be read together, so that a change to one puts the other on the
      work list.
  - name: stored_migrations
    description: One row for each ticket that names an id of a replaced source, with the outcome.
  - name: stored_ticket_ids
    description: One row for each loaded ticket, so that the next build can tell which are new or removed.
  - name: stored_lookups
    description: >
      The digests of int_lookups, kept so that the next build can tell which users, settings and maps changed.
  - name: stored_marks
    description: >
      One row for each source, with the last raw record (`_seq`) that a build has read, so that the next starts after
      it.
  - name: stored_connector_lookups
    description: >
      One digest for each setting and lookup row that the copy of a connector's records depends on, so that a change to
      it can be detected.
  - name: stored_connector_history
    description: One row for each version of a schedule, holiday, policy or field that a connector's tables have shown.
  - name: stored_sync_hours
    description: >
      One row for each connector's table and hour of syncing, with a count of its rows, so that rows committed late can
      be detected.
  - name: stored_users
    description: One row for each agent, customer and bot of a source, for dim_user.
  - name: stored_teams
    description: One row for each team or group of a source, for dim_team.
  - name: stored_customers
    description: One row for each account, with any Planhat company of its own, and each company that has no account.
  - name: stored_account_ancestors
    description: One row for each customer and each account above it, and one for the customer itself.
  - name: stored_coverage
    description: One row with the reporting zone, and one for each span of time before a source's start_date.
  - name: stored_excludable_tickets
    description: One row for each ticket and each account of its own, or above that, which a rule under `exclude` names.
  - name: stored_account_decisions
    description: >
      One row for each decision that a data steward made in reviewing account matches, with the customer that it names.
  - name: stored_account_xref
    description: One row for each organization, requester or ticket that may name an account, with its customer.
  - name: stored_tags
    description: One row for each tag of a source, with its place in its tree and its theme.
  - name: stored_calendar
    description: >
      One row for each segment of the business calendar, by which the marts time the status periods that have not ended.
  - name: stored_pipeline_stages
    description: One row for each pipeline stage, with its conformed status.
  - name: stored_custom_fields
    description: One row for each custom field that is defined or has a value, with counts of its use.
  - name: stored_field_columns
    description: One row for each custom field, with the column of fct_ticket_wide that it fills.
  - name: stored_backlog
    description: One row for each day, source, status, priority, channel, team and age band, for fct_backlog_daily.
  - name: stored_account_weeks
    description: One row for each customer and week, for fct_account_support_weekly.
  - name: stored_agent_weeks
    description: One row for each agent and week, for fct_agent_weekly.
  - name: stored_tickets
    description: One row for each live ticket, for fct_ticket, with whether its measures still grow as time passes.
  - name: stored_sla_clocks
    description: One row for each SLA clock, for fct_ticket_sla.
  - name: stored_sla_events
    description: One row for each SLA breach and pause, for fct_conversation_event.
  - name: stored_escalations
    description: One row for each ticket and escalation rule that fired on it or cannot be judged.
  - name: stored_reconciliation
    description: One row for each ticket and measure that the vendor also reports, for audit.vendor_reconciliation.
  - name: stored_field_rows
    description: One row for each ticket that has custom values, with those as the columns of fct_ticket_wide.
