"""Which vendors can be read through which managed connector."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules

from ticket_assets.connectors import vendors
from ticket_assets.connectors.feed import SYNC_COLUMNS, Feed

_MODULES = {found.name: import_module(f"{vendors.__name__}.{found.name}") for found in iter_modules(vendors.__path__)}


def _built(vendor: str) -> Mapping[str, Sequence[Feed]]:
    return getattr(_MODULES.get(vendor), "FEEDS", {})


def feeds_of(vendor: str, connector: str) -> Sequence[Feed]:
    return _built(vendor)[connector]


def lacks_of(vendor: str, connector: str) -> Sequence[str]:
    lacks: Mapping[str, Sequence[str]] = getattr(_MODULES.get(vendor), "LACKS", {})
    return lacks.get(connector, ())


def has_api_shape(vendor: str, connector: str) -> bool:
    return connector != "fivetran" or getattr(_MODULES.get(vendor), "FIVETRAN_AS_API", False)


def require_built(vendor: str, connector: str) -> None:
    if connector in SYNC_COLUMNS and connector not in _built(vendor):
        reason = getattr(_MODULES.get(vendor), "REFUSED", {}).get(connector, "its tables are not mapped")
        usable = ["api", "import", *_built(vendor)]
        raise ValueError(
            f"{vendor} cannot be read through {connector}: {reason}. Set `connector` to {' or '.join(usable)}"
        )
