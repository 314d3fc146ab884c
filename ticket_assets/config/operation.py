"""The `automation`, `alerts`, `export` and `personal_data` blocks."""

from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, field_validator, model_validator

from ticket_assets.config.values import Cron, Model, one_or_many


class Automation(Model):
    enabled: bool = Field(True, description="Whether the schedules and the sensor start switched on.")
    sweep_cron: Cron = Field("30 2 * * *", description="When to sweep for deletions and silent changes, in UTC.")
    refresh_minutes: PositiveFloat = Field(60, description="Rebuild at least this often, for ageing and open clocks.")
    sensor_seconds: PositiveInt = Field(30, description="How often to look for imported data and changed files.")


class PersonalData(Model):
    drop_bodies: bool = Field(
        False, description="Keep no message text. The next run also removes, for good, the text that is stored."
    )


class Export(Model):
    to: Path | None = Field(
        None, description="Copy the marts here after each publication: a `.duckdb` file, or else a folder of Parquet."
    )

    @model_validator(mode="before")
    @classmethod
    def _or_only_the_path(cls, given: object) -> object:
        return {"to": given} if isinstance(given, str) else given


class Alerts(Model):
    urls: list[SecretStr] = Field([], description="Apprise URLs, for Slack, Teams, e-mail, webhooks and others.")
    warnings: bool = Field(True, description="Also alert on checks that only warn.")
    restatement_threshold: float = Field(
        0.05, ge=0, description="Alert when a finished month's figure is restated by more: 0.05 is 5%, or 5 points."
    )
    dagster_url: str = Field("http://127.0.0.1:3000", description="Where readers of an alert can open the run.")
    runbook_url: str = Field("docs/runbook.md", description="Where they can read the runbook.")

    _listed = field_validator("urls", mode="before")(one_or_many)

    @field_validator("urls")
    @classmethod
    def _known_to_apprise(cls, urls: list[SecretStr]) -> list[SecretStr]:
        from apprise import Apprise  # slow to import, and most commands never need it

        for number, url in enumerate(urls, start=1):
            if Apprise.instantiate(url.get_secret_value()) is None:
                raise ValueError(f"URL {number} is not one that Apprise knows; write one such as json://host/path")
        return urls
