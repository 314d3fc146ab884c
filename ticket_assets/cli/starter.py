"""The files that `init` writes."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from pydantic import SecretStr

from ticket_assets import vendors
from ticket_assets.config.json_schema import settings_schema
from ticket_assets.config.load import PREFIX
from ticket_assets.config.schedules import iana_zone
from ticket_assets.config.settings import ACCOUNT_SOURCES, Source, did_you_mean
from ticket_assets.config.shape import fields_of, warehouse_types
from ticket_assets.errors import InputError
from ticket_assets.extract.vendor import Vendor
from ticket_assets.file_modes import new_files_private

SCHEMA_FILE = "tickets.schema.json"
ENV_EXAMPLE = ".env.example"
ACCOUNT_KINDS = (*ACCOUNT_SOURCES, "file")

_NOT_FOR_GIT = (
    *(".env", "*.p8", "*.pem"),
    *("*.duckdb", "*.duckdb.*", "*.parquet", "*.spark/", "report.html", "report.*.html", ".ticket_assets/", ".*.lock"),
)

_HEAD = f"""\
# yaml-language-server: $schema={SCHEMA_FILE}
# Credentials go in .env: see {ENV_EXAMPLE}. Test everything with `ticket-assets doctor`.
"""
_NO_ACCOUNTS = (
    "# accounts:  # to match tickets to customers: any of salesforce, planhat and file\n#   file: accounts.csv"
)
_TAIL = """\
# schedules:  # a source's `schedule` names one of these
#   office: {time_zone: Europe/Berlin, hours: {mon-fri: ["09:00-17:00"]}, country: DE}
"""


def chosen(given: Sequence[str], choices: Sequence[str], option: str) -> list[str]:
    """Splits an option's values at commas and spaces, and checks each name against `choices`."""
    names = list(dict.fromkeys(name for text in given for name in text.lower().replace(",", " ").split()))
    for name in names:
        if name not in choices:
            raise InputError(f"{option} cannot be '{name}'; {did_you_mean(name, list(choices))}")
    return names


def source_block(vendor: Vendor) -> str:
    """A source's starter YAML. A required `base_url` is left empty, or credentials would go to a placeholder."""
    url = fields_of(vendor.settings)["base_url"]
    lines = [f"  {vendor.name}:  # {vendor.title}"]
    if url.default:
        lines.append(f"    base_url: {url.default}  # {url.description}")
    else:
        lines.append(f"    base_url:  # required, as in {vendor.example_url or 'https://HOST'}")
    if vendor.kind == "help_desk":
        lines.append("    # start_date: 2025-01-01  # default: all history")
    if "schedules" in vendor.lacks:
        lines.append("    # schedule: office  # its API gives no business hours, so the default is 24x7")
    return "\n".join(lines)


def _warehouse(kind: str) -> tuple[list[str], list[str]]:
    """The block's lines, and the variables for its secrets."""
    lines, variables = ["warehouse:", f"  type: {kind}"], []
    for name, field in fields_of(warehouse_types()[kind]).items():
        if SecretStr in (field.annotation, *get_args(field.annotation)):
            variables += [f"# {field.description}", f"{PREFIX}WAREHOUSE__{name.upper()}="]
        elif name != "type" and (field.is_required() or isinstance(field.default, Path)):
            value = f"your_{name}" if field.is_required() else field.default
            lines.append(f"  {name}: {value}  # {field.description}")
    return lines, variables


def _credentials(vendor: Vendor) -> Iterator[str]:
    name = vendor.name if vendor.kind == "help_desk" else f"accounts.{vendor.name}"
    prefix = Source(name, vendor, vendor.settings()).env_prefix
    for index, names in enumerate(vendor.settings.credentials):
        yield f"\n# {vendor.title}{', instead of the above' if index else ''}"
        for setting in names:
            yield f"# {fields_of(vendor.settings)[setting].description}"
            yield f"{prefix}{setting.upper()}="


def starter_files(path: Path, desks: Sequence[str], warehouse: str, accounts: Sequence[str]) -> dict[Path, str]:
    lines, variables = _warehouse(warehouse)
    blocks = ["\n".join(lines), "\n".join(["sources:", *(source_block(vendors.get(name)) for name in desks)])]
    account_lines = [
        "  file: accounts.csv  # columns: account_id, name, domains"
        if name == "file"
        else source_block(vendors.get(name))
        for name in accounts
    ]
    blocks.append("\n".join(["accounts:", *account_lines]) if accounts else _NO_ACCOUNTS)
    variables += (line for name in (*desks, *accounts) if name != "file" for line in _credentials(vendors.get(name)))
    return {
        path: "\n\n".join([_HEAD.rstrip(), *blocks, _TAIL]),
        path.parent / ENV_EXAMPLE: "\n".join(
            ["# Copy to .env, fill in, and keep out of version control.", *variables, ""]
        ),
        path.parent / SCHEMA_FILE: json.dumps(settings_schema(), indent=2) + "\n",
    }


def start_from_export(path: Path, vendor: Vendor, time_zone: str | None) -> None:
    """Writes the settings of a project that `try` starts, in a folder that other users cannot read if it is new."""
    source = [
        f"sources:\n  {vendor.name}:  # {vendor.title}",
        "    connector: import  # with credentials, change it to api; the tickets keep their keys",
        "    # schedule: office  # for business minutes that the export does not give",
    ]
    reporting = [f"reporting:\n  time_zone: {iana_zone(time_zone)}"] if time_zone else []
    with new_files_private():
        write_new(path, "\n\n".join([_HEAD.splitlines()[0], "\n".join(source), *reporting, _NO_ACCOUNTS, _TAIL]))
        write_new(path.parent / SCHEMA_FILE, json.dumps(settings_schema(), indent=2) + "\n")
        ignore_secrets_and_data(path.parent)


def write_new(path: Path, text: str) -> bool:
    """Writes a file unless it exists, and returns whether it did."""
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place with --config.") from None
    return True


def ignore_secrets_and_data(folder: Path) -> Path | None:
    """Adds the lines that the folder's .gitignore lacks. Returns the file if it changed."""
    path = folder / ".gitignore"
    try:
        present = path.read_bytes() if path.exists() else b""
        if not (missing := [line for line in _NOT_FOR_GIT if line.encode() not in present.split()]):
            return None
        added = "\n".join(["# ticket-assets: secrets and data", *missing, ""])
        path.write_bytes(present + b"\n" * bool(present) + added.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return path
