"""What a build's figures follow from, besides the data. The build log keeps it, to tell why a figure changed."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from ticket_assets.build.digests import digest_of
from ticket_assets.config.settings import Settings
from ticket_assets.config.source import ConnectionSettings, SourceSettings

_MEASURED_BY = {*SourceSettings.model_fields} - {*ConnectionSettings.model_fields, "retired"} | {"connector"}


@dataclass(frozen=True)
class Rules:
    release: str = ""
    time_zone: str = "UTC"
    sources: dict[str, str] = field(default_factory=dict)
    """A digest of each source's settings, less those that only say how to reach it."""

    @classmethod
    def of(cls, settings: Settings, release: str) -> Self:
        def digest(source: SourceSettings) -> str:
            own = source.model_dump(mode="json", include={*_MEASURED_BY, *source.sql_options})
            schedule = settings.schedules.get(source.schedule or "")
            hours = schedule.model_dump(mode="json") if schedule else None
            return digest_of([json.dumps([own, hours], sort_keys=True)])[:16]

        sources = {name: digest(source) for name, source in settings.sources.items()}
        return cls(release, settings.reporting.time_zone, sources)

    @classmethod
    def parse(cls, text: str | None) -> Self:
        return cls(**json.loads(text or "{}"))

    def text(self) -> str:
        return json.dumps(asdict(self))

    def changed_sources(self, earlier: Self) -> list[str]:
        """Those whose tickets may count differently with no new data."""
        is_all = (self.release, self.time_zone) != (earlier.release, earlier.time_zone)
        names = self.sources | earlier.sources
        return [name for name in names if is_all or self.sources.get(name) != earlier.sources.get(name)]
