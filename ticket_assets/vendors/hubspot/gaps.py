"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, CONNECTORS, FIVETRAN, Gap

GAPS = (
    Gap(AIRBYTE, "No changes of custom fields.", lacks=("field_history",)),
    Gap(CONNECTORS, "No table is known to hold the names of brands.", lacks=("brands",)),
    Gap(AIRBYTE, "Nor of inboxes. A rule can name an inbox by its id.", lacks=("mailboxes",)),
    Gap(
        CONNECTORS,
        "A merged ticket's messages move to the survivor, whose first response and reply count may then be null.",
    ),
    Gap(
        CONNECTORS,
        "A ticket whose thread was not synced has HubSpot's own first response, only its logged e-mails and notes, "
        "and no reply count or later waits.",
    ),
    Gap(
        FIVETRAN,
        "Without `ticket_property_history` there are no history-based measures. Without `type_id` or "
        "`property_hs_primary_company_id`, a ticket with several companies takes the first by id. Without "
        "`conversation_message_recipient`, a thread's e-mail to a third party counts as a reply.",
    ),
    Gap(
        FIVETRAN,
        "Custom fields need `property`, tag names `property_option`, and the mailbox `conversation_inbox`. A field's "
        "id is spelled as its column is (`tier_2` for `tier2`). `ticket_url` needs `owner`, and is on app.hubspot.com "
        "whatever the account's region.",
    ),
    Gap(
        AIRBYTE,
        "No history, so no reopens, waits or assignment times. No threads, so no spam flag, and the customer agent's "
        "tickets read as people's unless it escalated them.",
        lacks=("ai_agents", "status_history", "assignment_history", "team_history", "spam"),
    ),
    Gap(AIRBYTE, "Custom fields and tag names need `properties`, and `ticket_url` needs `account_details`."),
    Gap(
        AIRBYTE,
        "Every contact and company is read, with or without tickets. A deleted ticket stays until a sync in overwrite"
        " mode drops it.",
    ),
)
