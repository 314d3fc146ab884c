"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, CONNECTORS, FIVETRAN, Gap

GAPS = (
    Gap(
        AIRBYTE,
        "Sync `tickets` incrementally. Freshdesk's list leaves out archived tickets, so overwrite mode makes them "
        "`deleted`. Those archived before the first sync are missing.",
    ),
    Gap(
        AIRBYTE,
        "Nor does it list deleted tickets or spam, so one that was synced before stays as it was then.",
        lacks=("spam",),
    ),
    Gap(CONNECTORS, "No ratings from the newer surveys, which alone have reasons.", lacks=("csat_reasons",)),
    Gap(
        CONNECTORS,
        "No table holds the ticket forms. A ticket says that it has a parent or tracker, but not which.",
        lacks=("forms", "parents"),
    ),
    Gap(
        CONNECTORS,
        "Changes between syncs are inferred only from the versions that the connector keeps: Airbyte's in append mode "
        "without deduplication, and Fivetran's in `ticket_history`, which has no tags.",
    ),
    Gap(CONNECTORS, "Only Pending stops the SLA timer, unless `paused_statuses` is set."),
    Gap(CONNECTORS, "Automatic replies are not marked: list their authors in `bot_user_ids`."),
    Gap(
        FIVETRAN,
        "No next-response clocks. A ticket's last reply is not dated, so after a merge the survivor's reply count is "
        "null more often.",
    ),
    Gap(
        FIVETRAN,
        "A custom field has its column's name and type, and no list of options. A requester's address comes from "
        "`contact`, so sync that table for account matches and for `erase`.",
    ),
    Gap(
        FIVETRAN,
        "Business hours, and the times of reopenings and pauses, came in November 2023: re-sync tickets that were last "
        "synced before. Whether Fivetran reads archived tickets, or notices spam, is unconfirmed.",
    ),
)
