"""Whether the sources' `replaces` settings make sense together."""

from collections.abc import Mapping
from itertools import combinations

from ticket_assets.extract.settings import SourceSettings


def check_migrations(sources: Mapping[str, SourceSettings]) -> None:
    for name, source in sources.items():
        place = f"sources.{name}.replaces"
        for replaced in source.replaces:
            if replaced.source not in sources or replaced.source == name:
                raise ValueError(
                    f"{place}: '{replaced.source}' is not another name under `sources`. Keep the old help desk there"
                )
            if replaced.id_field.lower() == "external_id" and source.vendor != "zendesk":
                raise ValueError(f"{place}: only Zendesk's tickets have an external_id; name a custom field")
        for first, second in combinations(source.replaces, 2):
            if first.source == second.source:
                raise ValueError(f"{place}: '{first.source}' is listed twice")
            if first.is_confusable_with(second):
                raise ValueError(
                    f"{place}: ids of {first.source} and {second.source} cannot be told apart; give each its own "
                    "`id_field` or `id_prefix`"
                )
        # Cut-overs that move forward also rule out a circle.
        for replaced in source.replaces:
            for earlier in sources[replaced.source].replaces:
                if earlier.cutover >= replaced.cutover:
                    raise ValueError(
                        f"{place}: its `cutover` must be later than that at which {replaced.source} replaced "
                        f"{earlier.source}"
                    )
