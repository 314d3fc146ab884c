"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, CONNECTORS, FIVETRAN, Gap

GAPS = (
    Gap(
        CONNECTORS,
        "Whether the connector reads AI agents' tickets is unconfirmed. They have `handled_by = 'bot'` only if the "
        "table of tickets has the column `support_type`. Hand-overs are read from the status, as with the API.",
    ),
    Gap(FIVETRAN, "Fivetran has no table of Zendesk's own durations, so vendor reconciliation is skipped."),
    Gap(
        FIVETRAN,
        "Fivetran has SLA targets, but not Zendesk's clocks or verdicts. First reply, next reply, requester wait, "
        "agent work and total resolution clocks are worked out from the targets; there are no periodic update, "
        "pausable update or group clocks. A clock whose policy was removed keeps its last target.",
    ),
    Gap(
        FIVETRAN,
        "A custom field's `field_id` is its column's name, since Fivetran does not say which field a column holds. "
        "Its title, type and option labels are found by the title's spelling, so a column has none after its field "
        "is renamed, or if the title is not in Latin letters.",
    ),
    Gap(
        FIVETRAN,
        "Without `ticket_chat` and `ticket_chat_event`, messaging and chat tickets have no first response and no "
        "reply clocks. Without `audit_log`, a former agent is recognized only if they were once an assignee, and the "
        "hours that a schedule had at the first run cover all earlier time. Without `satisfaction_rating`, a "
        "reason of your own is null.",
    ),
    Gap(
        FIVETRAN,
        "A ticket's row does not say whether a rating was offered. `is_csat_offered` is null unless its history or "
        "`satisfaction_rating` does.",
    ),
    Gap(
        FIVETRAN,
        "Merges come from the survivor's `merged_ticket_ids`. Fivetran's package lists that column without saying "
        "which ticket holds it, so only closed or deleted tickets are taken as merged.",
    ),
    Gap(
        AIRBYTE,
        "No holidays: set `schedule`, or they count as open days. No answers to the newer satisfaction survey.",
        lacks=("holidays",),
    ),
    Gap(
        AIRBYTE,
        "`ticket_audits` skips some updates, and all of an archived ticket's. Sync `ticket_audits_per_ticket` "
        "(version 5.7.0) too, or else `ticket_events` (5.4.0) and `ticket_comments`, to fill them in. Where one is "
        "still missing, waits are null, and reopens and replies are Zendesk's own. Without `ticket_metrics`, a "
        "skipped reply, or a skipped move to a status and back, cannot be seen.",
    ),
    Gap(
        AIRBYTE,
        "A chat's messages are in the audit of its start, which `ticket_audits` reads once. If that was before the "
        "chat ended, its later messages are missing, and first response and replies are Zendesk's own. "
        "`ticket_audits_per_ticket` reads it again.",
    ),
    Gap(
        AIRBYTE,
        "In versions whose `tickets` leaves out deleted tickets (5.2 to 5.4, and 6), sync `deleted_tickets`, or "
        "deleted tickets stay in the marts.",
    ),
    Gap(
        AIRBYTE,
        "SLA clocks need the `sla` column of `ticket_metric_events`, which version 4.10.12 of the source added.",
    ),
)
