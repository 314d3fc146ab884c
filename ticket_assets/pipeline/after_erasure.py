"""The last steps of an erasure that a run has repeated, or that was interrupted. Each is retried until it is done."""

from ticket_assets.config.settings import Settings
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.privacy.stored.redact_rows import RedactionProgress
from ticket_assets.warehouse.client import Warehouse, explain_failure


def note_custom_models_refreshed(settings: Settings, log: RunLog) -> None:
    """The rows that they have lost are still in the files."""
    if "custom_models" in log.leftovers:
        with Warehouse(settings) as warehouse:
            progress = RedactionProgress(warehouse)
            progress.note_leftovers("files")
            progress.clear_leftovers("custom_models")
            log.leftovers = progress.leftovers()


def purge_files(settings: Settings, log: RunLog) -> None:
    if "files" not in log.leftovers:
        return
    warehouse = Warehouse(settings)
    try:
        warehouse.engine.purge()
    except warehouse.engine.errors as error:
        failure = explain_failure(warehouse.engine.location, error)
        log.on_message(f"The warehouse's files still hold erased rows. Mend this, and run again: {failure}")
    else:
        with warehouse:
            RedactionProgress(warehouse).clear_leftovers("files")
