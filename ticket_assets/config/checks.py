"""The `checks` block: thresholds and severities."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, field_validator, model_validator

from ticket_assets.config.schedules import iana_zone
from ticket_assets.config.values import AnyCase, Model

Severity = Annotated[Literal["error", "warn"], AnyCase]
_SEVERITY = "`error` holds publication; `warn` only reports."
WEEK_MEASURES = ("tickets_created", "first_response_median_minutes", "first_response_p90_minutes", "breach_rate")


class Warns(Model):
    severity: Severity = Field("warn", description=_SEVERITY)


class Blocks(Model):
    severity: Severity = Field("error", description=_SEVERITY)


class BridgeResolution(Blocks):
    min: float = Field(
        0.90, ge=0, lt=1, description="More than this share of people's tickets must have an account. 0 always passes."
    )


class Shrinkage(Blocks):
    max_share: float = Field(
        0.10, ge=0, le=1, description="The share of a source's published tickets that may be deleted at once."
    )
    max_tickets: int = Field(50, ge=0, le=10**12, description="So many may be deleted at once, whatever their share.")


class VendorReconciliation(Warns):
    min: float = Field(0.99, ge=0, le=1, description="The share of tickets that must agree, or have a named reason.")


class Watermark(Warns):
    max_age_hours: PositiveFloat = Field(26, description="A source is stale this long after its last completed sync.")


class KnownGoodWeek(Blocks):
    """Figures read off the vendor's dashboard. Give any of the four."""

    source: str = Field(description="The source's name.")
    week: date = Field(description="The first of the seven days.")
    time_zone: str = Field("UTC", description="The dashboard's IANA zone.")
    tickets_created: NonNegativeInt | None = Field(
        None, description="Tickets created in the week, less spam and bots'."
    )
    first_response_median_minutes: NonNegativeFloat | None = Field(None, description="In calendar minutes.")
    first_response_p90_minutes: NonNegativeFloat | None = Field(None, description="In calendar minutes.")
    breach_rate: float | None = Field(None, ge=0, le=1, description="As a share, such as 0.06.")
    tolerance: float = Field(0.02, ge=0, lt=1, description="Relative to each figure.")

    _zone = field_validator("time_zone")(iana_zone)

    @model_validator(mode="after")
    def _has_a_figure(self) -> Self:
        if all(getattr(self, measure) is None for measure in WEEK_MEASURES):
            raise ValueError(f"give at least one of {', '.join(WEEK_MEASURES)}")
        return self


class Checks(Model):
    join_spine: Blocks = Blocks()
    conservation: Blocks = Blocks()
    shrinkage: Shrinkage = Shrinkage()
    bridge_resolution: BridgeResolution = BridgeResolution()
    known_good_weeks: list[KnownGoodWeek] = Field([], description="Weeks to reconcile with the vendor's dashboard.")
    vendor_reconciliation: VendorReconciliation = VendorReconciliation()
    watermark: Watermark = Watermark()
    sla_targets: Warns = Warns()
    unmapped_values: Warns = Warns()
    unreadable_records: Warns = Warns()

    def can_hold(self, check: str) -> bool:
        """Whether a failure of the check may hold publication. A known-good week has a severity of its own."""
        return check == "known_good_week" or getattr(self, check).severity == "error"
