"""The setting that declares a change of help desk."""

from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, field_validator

from ticket_assets.extract.values import AnyCase, Model


class Replacement(Model):
    source: Annotated[str, AnyCase] = Field(description="The old help desk, which stays under `sources`.")
    id_field: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = Field(
        description="The id or title of the custom field that holds the old id, or Zendesk's `external_id`."
    )
    id_prefix: str = Field("", description="What the importer put before each id. Values without it are ignored.")
    cutover: datetime = Field(description="When agents began to work here instead; UTC unless it has an offset.")

    @field_validator("cutover")
    @classmethod
    def _in_utc(cls, instant: datetime) -> datetime:
        if not 1990 <= instant.year < 2100:
            raise ValueError("write a date and time, as in 2026-03-16T08:00:00Z")
        return instant.astimezone(UTC) if instant.tzinfo else instant.replace(tzinfo=UTC)

    def is_confusable_with(self, other: Self) -> bool:
        """Whether one value could be read as an id of either source."""
        shorter, longer = sorted((self.id_prefix.lower(), other.id_prefix.lower()), key=len)
        return self.id_field.lower() == other.id_field.lower() and longer.startswith(shorter)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


Replacements = Annotated[list[Replacement], BeforeValidator(_listed)]
