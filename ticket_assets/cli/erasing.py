"""The `erase` command's flow: show the plan, confirm, erase, rebuild, then rewrite the warehouse's file."""

from collections.abc import Callable

import typer

from ticket_assets.accounts.lost_decisions import require_decisions_file
from ticket_assets.build.config_rows import config_rows
from ticket_assets.cli.common import err, out, plain, show_table, show_warning
from ticket_assets.cli.progress import shown_run
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError, TicketAssetsError, WarehouseError
from ticket_assets.pipeline.export import export_again
from ticket_assets.pipeline.rebuild import rebuild_candidates, rebuild_custom_models
from ticket_assets.pipeline.report import write_report
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.privacy.erase import Erasure, Plan, checked_address, erase_again
from ticket_assets.privacy.erasures import read_erasures
from ticket_assets.privacy.stored.redact_rows import RedactionProgress
from ticket_assets.warehouse.client import Warehouse, explain_failure
from ticket_assets.warehouse.engines.base import Engine
from ticket_assets.warehouse.lock import warehouse_lock
from ticket_assets.warehouse.storage_format import claim_format


def erase_person(settings: Settings, email: str, *, ask: bool) -> None:
    address = checked_address(email)
    config_rows(settings)  # a file that the rebuild could not read is named before anything changes
    with warehouse_lock(settings, err.print):
        with Warehouse(settings) as warehouse:
            require_decisions_file(warehouse, settings)
            claim_format(warehouse)
            erase_again(warehouse, settings, read_erasures(warehouse))
            erasure = Erasure(warehouse, settings, address)
            _show(settings, erasure.plan())
            if ask and not _agrees():
                raise InputError("Nothing was erased. Answer yes, or pass --yes.")
            erasure.carry_out()
            has_models, has_marts = (bool(warehouse.columns(schema)) for schema in ("staging", "marts"))
        if has_models:
            _rebuild(settings, rebuild_candidates, "staging")
        if has_marts and settings.custom_models:
            _rebuild(settings, rebuild_custom_models, "your own models")
        if has_marts:
            for path in export_again(settings):
                out.print(plain(f"Exported the marts to {path} again."))
            try:
                write_report(settings)
            except TicketAssetsError as error:
                show_warning(f"report.html was removed, and could not be written again. {error}")
        _purge(warehouse.engine)
        with warehouse:
            RedactionProgress(warehouse).clear_leftovers("comments", "custom_models", "files")
    kept = "Backups and copies" if warehouse.engine.file else "The warehouse's backups, time travel and free blocks"
    out.print(f"Erased. {kept} are not ours to clear:")
    out.print("see docs/personal-data.md. Erase the person at the help desk too.")


def _show(settings: Settings, plan: Plan) -> None:
    if plan.rows:
        out.print("These rows will lose the person's identity, their messages, and the text of their tickets:")
        show_table(("Table", "Rows"), plan.rows.items())
    else:
        out.print("No stored record was found to change. Check the spelling.")
    if plan.names:
        out.print(plain(f"Also removed from other people's text: {', '.join(plan.names)}."))
    if plan.own_addresses:
        out.print(plain(f"Their contact also has {', '.join(plan.own_addresses)}, which will be erased too."))
    if plan.other_addresses:
        out.print(plain(f"Their profiles also list {', '.join(plan.other_addresses)}. Erase each of these as well."))
    out.print(
        "Ticket counts, measures and account matches stay. The address becomes a pseudonym at the same domain, and "
        "later syncs and imports leave the person out. The marts are changed in place, staging is rebuilt, and nothing "
        "is published. This cannot be undone."
    )
    if settings.custom_models:
        out.print(
            "Your custom_models are rebuilt with a full refresh: an incremental one loses any history that it cannot "
            "build again."
        )
    for source in settings.all_sources():
        if schema := source.settings.schema_name:
            connector = source.settings.connector.title()
            out.print(
                f"{source.name}: {connector}'s own schema {schema} is filtered on read and never written, so it still "
                f"holds the person. Remove them there, or at the help desk."
            )


def _agrees() -> bool:
    try:
        return typer.confirm("Erase?")
    except typer.Abort:
        return False


def _rebuild(settings: Settings, rebuild: Callable[[Settings, RunLog], None], what: str) -> None:
    try:
        with shown_run(settings) as log:
            rebuild(settings, log)
    except TicketAssetsError as error:
        raise WarehouseError(
            f"Raw and the marts are erased, but not {what}. Mend this, and erase again: {error}"
        ) from None


def _purge(engine: Engine) -> None:
    try:
        engine.purge()
    except engine.errors as error:
        raise WarehouseError(
            "The tables are erased, but the warehouse's files still hold the deleted rows. Mend this, and erase again: "
            f"{explain_failure(engine.location, error)}"
        ) from None
