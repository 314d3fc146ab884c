"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, CONNECTORS, FIVETRAN, IMPORT, Gap

GAPS = (
    Gap(CONNECTORS, "No changes of custom fields: parts come without their details.", lacks=("field_history",)),
    Gap((*CONNECTORS, *IMPORT), "Only a thread's newest 500 parts are there.", lacks=("oldest_messages",)),
    Gap(
        CONNECTORS,
        "No office hours: set `schedule`, or business time is 24x7. `ticket_url` opens in the workspace that its "
        "reader is signed in to; in Europe or Australia, set `base_url` as for the API.",
    ),
    Gap(
        CONNECTORS,
        "Priority is only `priority` (high) or `not_priority` (low). There are no priority or tag events, so the "
        "escalation rule `priority_raised_to` does not apply.",
        lacks=("priority_history",),
    ),
    Gap(
        CONNECTORS,
        "No SLA targets, only Intercom's one verdict for each conversation. Set `sla_policies` for clocks.",
        lacks=("sla_clocks",),
    ),
    Gap(
        CONNECTORS,
        "Fin is known by the conversation's `ai_agent` columns. In rows synced without them, its conversations count "
        "as people's. Any bot's message may be taken for Fin's in dating a hand-over.",
    ),
    Gap(
        CONNECTORS,
        "Sync the ticket tables if you use tickets. Without them, a conversation that became a ticket has only its "
        "own state (never `pending`), no type, and null waits and reopens, and back-office and tracker tickets are "
        "not told apart. No conversation then has a parent, since only a tracker's own row lists its links.",
    ),
    Gap(
        FIVETRAN,
        "Custom fields, and a ticket's title, come from the `custom_*` columns of `conversation_history`. Fields "
        "take their names and types from `data_attribute` and `ticket_type_attribute_history`. One that neither "
        "defines is text, under its column's name.",
    ),
    Gap(FIVETRAN, "A teammate who left before the first sync has an id and no name."),
    Gap(FIVETRAN, "Sync the attachment tables, or a reply that is only an attachment is not counted."),
    Gap(
        FIVETRAN,
        "Older tables tell less. Without the `statistics_*` columns, vendor reconciliation is skipped, and a thread "
        "of 500 parts or more has no first response. Without `team_assignee_id`, a conversation held by a teammate "
        "has the last team that a part assigned it to. Without `company_id`, its company is its requester's. The "
        "history tables need `_fivetran_active`, which came in July 2023.",
    ),
    Gap(
        AIRBYTE,
        "A conversation's own attributes are all text; a ticket's have their types. A ticket's company is its "
        "requester's. A deleted conversation stays until a sync in overwrite mode drops it.",
    ),
)
