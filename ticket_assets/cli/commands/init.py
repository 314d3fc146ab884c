"""`ticket-assets init`."""

import shlex
import sys
from typing import Annotated

import typer

from ticket_assets.cli.common import ConfigOption, out, plain, show_warning
from ticket_assets.errors import InputError

app = typer.Typer()
_WAREHOUSE = "duckdb"


@app.command()
def init(
    vendor: Annotated[list[str] | None, typer.Option(help="A help desk; may be repeated. Default: zendesk.")] = None,
    warehouse: Annotated[str | None, typer.Option(help=f"The warehouse's type. Default: {_WAREHOUSE}.")] = None,
    accounts: Annotated[list[str] | None, typer.Option(help="salesforce, planhat or file; may be repeated.")] = None,
    config: ConfigOption = None,
) -> None:
    """Write starter settings, .env.example, a JSON Schema and .gitignore. Nothing is overwritten."""
    from ticket_assets import vendors
    from ticket_assets.cli.starter import (
        ACCOUNT_KINDS,
        ENV_EXAMPLE,
        chosen,
        ignore_secrets_and_data,
        starter_files,
        write_new,
    )
    from ticket_assets.config.load import config_path
    from ticket_assets.config.shape import warehouse_types

    path = config_path(config)
    if path.exists():
        raise InputError(f"{path} already exists, so nothing was written. Edit it, or name another with --config.")
    desks, default, kinds = vendors.help_desks(), vendors.default_help_desk(), list(warehouse_types())
    if not vendor and sys.stdin.isatty():
        vendor = [typer.prompt(f"Help desks ({', '.join(desks)})", default)]
        warehouse = warehouse or typer.prompt(f"Warehouse ({', '.join(kinds)})", _WAREHOUSE)
        accounts = accounts or [typer.prompt(f"Accounts ({', '.join(ACCOUNT_KINDS)}, or leave empty)", "")]
    desks = chosen(vendor or [], desks, "--vendor") or [default]
    kind, *others = chosen([warehouse or ""], kinds, "--warehouse") or [_WAREHOUSE]
    if others:
        raise InputError("--warehouse takes one type.")
    for file, text in starter_files(path, desks, kind, chosen(accounts or [], ACCOUNT_KINDS, "--accounts")).items():
        if write_new(file, text):
            out.print(plain(f"Wrote {file}"))
        else:
            show_warning(f"{file} already exists, and was kept.")
            if file.name == ENV_EXAMPLE:
                out.print(plain(text))
    if ignored := ignore_secrets_and_data(path.parent):
        out.print(plain(f"Listed secrets and data in {ignored}"))
    option = f" --config {shlex.quote(str(config))}" if config else ""
    out.print(plain(f"Next, for {', '.join(desks)}: fill in {path.name}, copy {ENV_EXAMPLE} to .env and fill it in."))
    out.print(plain(f"Then test them with: ticket-assets doctor{option}"))
