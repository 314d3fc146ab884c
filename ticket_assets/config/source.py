"""Settings that every source has. Each vendor subclasses them to add its credentials and options."""

from datetime import date
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, field_validator, model_validator

from ticket_assets.config.migrations import Replacements
from ticket_assets.config.policies import Conditions, Escalation, Exclusion, SlaMetric, SlaPolicy
from ticket_assets.config.values import (
    AnyCase,
    Channel,
    Connector,
    Cron,
    Identifier,
    Model,
    Names,
    Origin,
    Priority,
    Status,
    TicketType,
)


class ConnectionSettings(Model):
    """How to reach a vendor, for help desks and account sources alike."""

    credentials: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """The alternative sets of settings that can sign in."""
    sql_options: ClassVar[tuple[str, ...]] = ()
    """Settings that staging reads from `config.source_options`, a row per value."""

    connector: Annotated[Connector, AnyCase] = Field("api", description="Where the raw data comes from.")
    schema_name: Identifier | None = Field(None, alias="schema", description="Where Fivetran or Airbyte writes.")
    database: Identifier | None = Field(None, description="Its database: any, on Snowflake, BigQuery or Databricks.")
    base_url: Origin | None = Field(None, description="Scheme and host of the API.")
    previous_base_url: Origin | None = Field(None, description="Where this same account was, if its address changed.")
    start_date: date | None = Field(
        None, description="Load only the tickets that changed from this day on, open or not. Default: all."
    )
    sync_cron: Cron = Field("0 * * * *", description="When the daemon reads it, in UTC.")
    requests_per_minute: PositiveInt = Field(100, description="Most calls a minute.")
    max_minutes: PositiveFloat = Field(45, description="Time budget of one sync; a longer backfill resumes next run.")
    timeout_seconds: PositiveFloat = Field(120, description="How long to wait for a response.")
    max_attempts: PositiveInt = Field(6, description="Tries for a call that times out or meets a server error.")
    retry_seconds: float = Field(2, ge=0, description="First delay between tries; it doubles, up to a minute.")

    @field_validator("*")
    @classmethod
    def _fits_a_header(cls, value: Any) -> Any:
        """Trims a secret, which may end in a newline, and rejects one that cannot go in an HTTP header."""
        if not isinstance(value, SecretStr):
            return value
        text = value.get_secret_value().strip()
        if not (text.isascii() and text.isprintable()):
            raise ValueError("it holds a line break or a character that no credential has; paste it again")
        return SecretStr(text)

    @model_validator(mode="after")
    def _schema_goes_with_connector(self) -> Self:
        is_managed = self.connector in ("fivetran", "airbyte")
        if is_managed and not self.schema_name:
            raise ValueError(f"set `schema` to the schema that {self.connector} writes to")
        if not is_managed and (self.schema_name or self.database):
            raise ValueError("`schema` and `database` need `connector: fivetran` or `connector: airbyte`")
        return self

    def credential_names(self) -> str:
        return ", or ".join(" and ".join(names) for names in self.credentials)

    def missing(self) -> str | None:
        """What must still be set before the API can be called."""
        if not self.base_url:
            return "base_url"
        if self.credentials and not any(all(getattr(self, name) for name in names) for names in self.credentials):
            return self.credential_names()
        return None


class SourceSettings(ConnectionSettings):
    """A help desk."""

    default_escalation: ClassVar[Escalation] = Escalation()
    has_external_id: ClassVar[bool] = False
    """Whether its tickets have a field of that name, in which an importer may keep the old id."""

    vendor: str = Field("", description="Which help desk this is. Default: the source's name.")
    schedule: str | None = Field(None, description="A name under `schedules`; it outranks the vendor's own hours.")
    account_id_field: str | None = Field(None, description="The field that holds a Salesforce or Planhat id.")
    bot_user_ids: Names = Field([], description="Users whose messages are automatic, and never a first response.")
    ai_agent_user_ids: Names = Field([], description="Users that are AI agents. A ticket that one holds is a bot's.")
    status_map: dict[str, Annotated[Status, AnyCase]] = Field({}, description="Overrides of the status map.")
    scoped_status_maps: dict[str, dict[str, Annotated[Status, AnyCase]]] = Field(
        {}, description="Status overrides for one record type or pipeline, by its id."
    )
    priority_map: dict[str, Annotated[Priority, AnyCase]] = Field({}, description="Overrides of the priority map.")
    channel_map: dict[str, Annotated[Channel, AnyCase]] = Field({}, description="Overrides of the channel map.")
    type_map: dict[str, Annotated[TicketType, AnyCase]] = Field({}, description="Overrides of the type map.")
    sla_metric_map: dict[str, Annotated[SlaMetric, AnyCase]] = Field(
        {}, description="Which metric each of the vendor's named SLA clocks measures."
    )
    export_headers: dict[str, str] = Field(
        {}, description="Renamed or translated headers of an export, each with the header or column that it stands for."
    )
    exclude: list[Exclusion] = Field([], description="A ticket that matches any of these rules is in no figure.")
    sla_policies: list[SlaPolicy] = Field([], description="Contracts come first; of the rest, the first match wins.")
    escalation: Escalation = Field(Escalation(), description="Overrides of the vendor's escalation rules.")
    replaces: Replacements = Field([], description="The help desks whose tickets were imported into this one.")
    retired: bool | None = Field(
        None, description="Keep its data, but read it only when named. Default: whether another source replaces it."
    )

    def conditions(self) -> list[Conditions]:
        return [*self.exclude, *(policy.when for policy in self.sla_policies)]

    def escalation_rules(self) -> Escalation:
        return self.default_escalation.model_copy(update=self.escalation.model_dump(exclude_unset=True))
