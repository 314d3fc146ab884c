"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, FIVETRAN, Gap

GAPS = (
    Gap(
        FIVETRAN,
        "The service projects are read, or else those in `projects`, of any kind. History needs the field `status` to "
        "be synced.",
    ),
    Gap(
        FIVETRAN,
        "The `sla` table numbers its clocks and does not name them: give each `sla_id`, in quotes, in "
        "`sla_metric_map`. It has no deadlines, so a clock has no due time, and a running one has no verdict until "
        "Jira calls it breached.",
    ),
    Gap(
        FIVETRAN,
        "No table has a column for a rating's score. Its comment and the channel need `issue_property`, the form "
        "`request_type`, and a linked problem `issue_link`.",
        lacks=("csat",),
    ),
    Gap(
        FIVETRAN,
        "A custom field's type is judged from its values. Choices are named from `field_option` and `request_type`; "
        "people, sprints and a choice in `account_id_field` go by their ids.",
    ),
    Gap(
        FIVETRAN,
        "No account types. An agent is someone who was assigned, wrote a note, is in `agent_user_ids` or has the role "
        "Service Desk Team; an earlier comment by anyone else, unless a customer or a bot, makes the first response "
        "null. Roles need `project_role` and `project_role_actor`, and `user_group` for groups. Without them, list "
        "apps other than Automation for Jira in `bot_user_ids`. List Rovo agents in `ai_agent_user_ids`.",
    ),
    Gap(FIVETRAN, "Team, Organizations, Request participants and Request Type are found by those English names."),
    Gap(
        AIRBYTE,
        "Without `issue_changelogs`, an issue with more changes than Jira embeds in it has no history-based measures. "
        "The channel and a rating's comment need `issue_properties`, in a sync mode that does not deduplicate. List "
        "Rovo agents in `ai_agent_user_ids`.",
    ),
    Gap(AIRBYTE, "A deleted issue or comment stays until a sync in overwrite mode drops it."),
)
