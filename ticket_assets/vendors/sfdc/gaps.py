"""Where another way in tells less than the API."""

from ticket_assets.extract.gaps import AIRBYTE, CONNECTORS, FIVETRAN, Gap

GAPS = (
    Gap(
        CONNECTORS,
        "Sync `EmailMessage`. Without it, replies are null if any case has the origin Email, and otherwise agents are "
        "taken not to use e-mail. Sync `Profile` if you use Agentforce, or it is known only by its e-mails. The names "
        "of record types need `RecordType`.",
    ),
    Gap(
        CONNECTORS,
        "Salesforce moves a merged case's messages to the survivor, whose first response and reply count may then be "
        "null.",
    ),
    Gap(
        FIVETRAN,
        "A custom field has its column's name and type, so picklists are text. Translated labels in history are not "
        "recognized.",
    ),
    Gap(
        AIRBYTE,
        "Sync `Describe`, which is not read on Redshift. Without it, a custom field is named after its column, "
        "picklists are text, and translated labels in history are not recognized.",
    ),
)
