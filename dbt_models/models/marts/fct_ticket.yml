models:
  - name: fct_ticket
    description: One row for each live ticket. Times are UTC, minutes are rounded to the nearest, and unknown is null.
    columns: &ticket_columns
      - name: ticket_pk
        data_type: string
        description: The source's name and the ticket's id, joined by an underscore.
      - name: source_system
        data_type: string
        description: The vendor.
      - name: external_id
        data_type: string
        description: The vendor's id.
      - name: external_number
        data_type: string
        description: The number or key that agents see.
      - name: account_pk
        data_type: string
        description: The Salesforce account, in dim_account.account_key; null if unresolved.
      - name: planhat_company_id
        data_type: string
        description: The Planhat company.
      - name: requester_email
        data_type: string
        description: The requester's address, trimmed and in lower case.
      - name: assignee_user_pk
        data_type: string
        description: The present assignee, in dim_user.
      - name: subject
        data_type: string
        description: The ticket's title, with personal data masked.
      - name: status_raw
        data_type: string
        description: The vendor's status.
      - name: status_conformed
        data_type: string
        description: One of new, open, pending, on_hold, resolved, closed, spam and other.
      - name: priority_raw
        data_type: string
        description: The vendor's priority, or the tag that gave it.
      - name: priority_conformed
        data_type: string
        description: One of low, normal, high and urgent; normal where there is none.
      - name: channel
        data_type: string
        description: One of email, chat, portal, phone, sms, api, social and other.
      - name: type
        data_type: string
        description: One of question, incident, problem, task and request, or null.
      - name: is_escalated
        data_type: boolean
        description: Whether any of the source's escalation rules fired; null if none did and one is unknown.
      - name: theme
        data_type: string
        description: The roll-up of its tags.
      - name: tags_raw
        data_type: "{{ var('types')['array'] }}"
        description: Its present tags, sorted.
      - name: created_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was created.
      - name: first_response_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: The first public message by a human agent other than the requester, after the opening one.
      - name: first_assignment_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was first given to a person.
      - name: resolved_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its latest resolution; null while it is unresolved.
      - name: closed_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When it was closed; null unless it is closed now.
      - name: first_response_minutes_calendar
        data_type: bigint
        description: From creation, or from the customer's first message if an agent opened it.
      - name: first_response_minutes_business
        data_type: bigint
        description: The same span, in open hours.
      - name: total_resolution_minutes_calendar
        data_type: bigint
        description: From creation to the latest resolution.
      - name: total_resolution_minutes_business
        data_type: bigint
        description: The same span in open hours, less Intercom's snoozes.
      - name: business_minute_aging
        data_type: bigint
        description: Open minutes from creation to resolution or to _as_of, less Intercom's snoozes.
      - name: sla_first_response_target_minutes
        data_type: bigint
        description: The target of its first first-response clock.
      - name: sla_first_response_breached
        data_type: boolean
        description: Whether that clock passed its target; null with no clock.
      - name: sla_resolution_target_minutes
        data_type: bigint
        description: The target of its last resolution clock.
      - name: sla_resolution_breached
        data_type: boolean
        description: Whether that clock passed its target; null with no clock.
      - name: reopen_count
        data_type: bigint
        description: Moves from resolved or closed back to unresolved; null without a history.
      - name: _loaded_at
        data_type: "{{ var('types')['timestamp'] }}"
        description: When its latest version was landed.
      - name: _source_updated_at
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its last change at the vendor.
      - name: source_name
        data_type: string
        description: The source's name in the settings.
      - name: requester_user_pk
        data_type: string
        description: The requester, in dim_user.
      - name: team_pk
        data_type: string
        description: The present team, in dim_team.
      - name: schedule_pk
        data_type: string
        description: The schedule behind its ageing and business resolution minutes.
      - name: ticket_url
        data_type: string
        description: Where agents open it.
      - name: channel_raw
        data_type: string
        description: The vendor's channel.
      - name: account_match_method
        data_type: string
        description: One of external_id, email_domain, name_fuzzy, manual, ignored (not a customer) and unresolved.
      - name: account_match_confidence
        data_type: "{{ var('types')['float'] }}"
        description: 1.0, 0.8, 0.6, 0.5 or 0.0, by method.
      - name: escalation_reasons
        data_type: "{{ var('types')['array'] }}"
        description: The escalation rules that fired, by the names of their settings.
      - name: first_resolved_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: Its first resolution, kept after a reopen.
      - name: agent_reply_count
        data_type: bigint
        description: Public messages by human agents other than the requester, after the opening one.
      - name: assignee_change_count
        data_type: bigint
        description: Times it passed from one person to another.
      - name: is_one_touch
        data_type: boolean
        description: Resolved with at most one agent reply; null for a bot's conversation.
      - name: requester_wait_minutes_calendar
        data_type: bigint
        description: Time in new, open and on_hold, up to _as_of.
      - name: requester_wait_minutes_business
        data_type: bigint
        description: The same, in open hours.
      - name: agent_wait_minutes_calendar
        data_type: bigint
        description: Time in pending, up to _as_of.
      - name: agent_wait_minutes_business
        data_type: bigint
        description: The same, in open hours.
      - name: on_hold_minutes_calendar
        data_type: bigint
        description: Time in on_hold, up to _as_of.
      - name: on_hold_minutes_business
        data_type: bigint
        description: The same, in open hours.
      - name: csat_raw
        data_type: string
        description: The customer's rating, as the vendor gives it.
      - name: csat_score
        data_type: "{{ var('types')['float'] }}"
        description: That rating, from 0 (worst) to 1 (best).
      - name: _as_of
        data_type: "{{ var('types')['timestamp'] }}"
        description: The instant at which ageing and open clocks were read.
      - name: is_sla_breached
        data_type: boolean
        description: Whether any of its clocks is breached; null if it has none or that is unknown. For breach rates.
      - name: handled_by
        data_type: string
        description: bot if the vendor's AI agent holds or ended it, bot_then_human after a hand-over, else human.
      - name: handed_over_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the AI agent passed it to people.
      - name: brand
        data_type: string
        description: The name of its brand.
      - name: form
        data_type: string
        description: The name of its ticket form, or of its record type, request type or pipeline.
      - name: csat_comment
        data_type: string
        description: What the customer wrote with the rating, masked. Null under drop_bodies.
      - name: csat_reason
        data_type: string
        description: The reason that the customer chose for the rating.
      - name: mailbox
        data_type: string
        description: The name of its mailbox, inbox or service desk.
      - name: parent_ticket_pk
        data_type: string
        description: Its problem, its parent or the ticket that it follows up. bridge_ticket_xref says what became of that.
      - name: is_csat_offered
        data_type: boolean
        description: Whether the customer was asked for a rating. Null where the help desk tells only of those given.
      - name: bot_outcome
        data_type: string
        description: How the AI agent's part ended, in the vendor's own words.
      - name: bot_csat_score
        data_type: "{{ var('types')['float'] }}"
        description: The customer's rating of the AI agent, from 0 to 1. It is not part of csat_score.
      - name: first_response_team_pk
        data_type: string
        description: The team that held it up to the first response, in dim_team.
      - name: team_change_count
        data_type: bigint
        description: How often it went from one team to another; null where that is not on record.
      - name: first_breached_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the first of its clocks breached.
      - name: escalated_at_utc
        data_type: "{{ var('types')['timestamp'] }}"
        description: When the first of its escalation rules fired; null if any of those that did is not dated.

  - name: fct_ticket_wide
    description: Every column of fct_ticket, and a custom_ column for each active field in dim_custom_field.
    columns: *ticket_columns
