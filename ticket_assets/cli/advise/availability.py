"""Which connectors exist for a vendor, from its declaration or from the user's file."""

from datetime import date
from pathlib import Path

from pydantic import ValidationError, field_validator

from ticket_assets import vendors
from ticket_assets.cli.advise.answers import Answer
from ticket_assets.config.settings import did_you_mean
from ticket_assets.config.values import Model
from ticket_assets.config.yaml_file import read_yaml
from ticket_assets.errors import InputError

_EXAMPLE = "{as_of: 2027-01-31, vendors: {VENDOR: {airbyte_certified: true}}}"


class _Facts(Model):
    fivetran: bool | None = None
    airbyte_certified: bool | None = None
    native_share: bool | None = None


class _Availability(Model):
    as_of: date
    vendors: dict[str, _Facts]

    @field_validator("vendors")
    @classmethod
    def _known(cls, facts: dict[str, _Facts]) -> dict[str, _Facts]:
        if unknown := next((name for name in facts if name not in vendors.help_desks()), None):
            raise ValueError(f"'{unknown}' is not a vendor; {did_you_mean(unknown, vendors.help_desks())}")
        return facts


def known_facts(vendor: str, override: Path | None) -> dict[str, Answer]:
    """What the vendor's package declares, overridden fact by fact by the user's `--availability` file."""
    known = {}
    if declared := vendors.get(vendor).connectors.availability:
        origin = f"built in, as of {declared.as_of}"
        known["fivetran"] = Answer(declared.fivetran, origin)
        known["airbyte_certified"] = Answer(declared.airbyte_certified, origin)
    if override:
        data = _read(override)
        for name, value in data.vendors.get(vendor, _Facts()).model_dump(exclude_none=True).items():
            known[name] = Answer(value, f"{override.name}, as of {data.as_of}")
    return known


def _read(path: Path) -> _Availability:
    try:
        return _Availability.model_validate(read_yaml(path, if_absent="Check --availability.").data)
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg'].removeprefix('Value error, ')}"
    raise InputError(f"{path.name} needs a fix: {problem}\nWrite it as: {_EXAMPLE}")
