"""The vendors. Each is a package here that exposes `VENDOR`; adding one needs no registration."""

import importlib
import pkgutil

from ticket_assets.extract.vendor import Vendor

_NAMES = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]


def names() -> list[str]:
    return sorted(_NAMES)


def get(name: str) -> Vendor:
    vendor: Vendor = importlib.import_module(f"{__name__}.{name}").VENDOR
    return vendor


def help_desks() -> list[str]:
    return [name for name in names() if get(name).kind == "help_desk"]


def default_help_desk() -> str:
    return next(name for name in names() if get(name).is_default)
