"""Erases a person from the files beside the settings."""

import mmap
import re
import shutil
from pathlib import Path

from ticket_assets.accounts.decisions import edit_decisions
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.privacy.erasures import Erasures


def erase_from_files(settings: Settings, erasures: Erasures) -> None:
    """Removes the person from the decisions file, and deletes the reports and any work files that name them.

    The caller writes the whole report again. Everything in `.ticket_assets` is safe to delete.
    """
    decisions = settings.resolve(settings.accounts.decisions)
    if decisions.exists():
        edit_decisions(decisions, lambda text: erasures.without_addresses(erasures.without_mentions(text)))
        edit_decisions(decisions, erasures.without_exported_ids)
    report = settings.report_path
    texts = [text.encode() for text, kind in erasures.in_clear.items() if kind != "phone"]
    texts += map(str.encode, erasures.exported_ids)
    pattern = re.compile(b"|".join(map(re.escape, texts)), re.IGNORECASE)
    entries = list(settings.work_dir.iterdir()) if settings.work_dir.exists() else []
    try:
        for path in (report, *report.parent.glob("report.*.html"), *report.parent.glob(".report.*draft")):
            path.unlink(missing_ok=True)
        for entry in entries:
            # A killed load leaves compressed files, which no search can see into.
            if entry.name == "dlt" or any(_holds(path, pattern) for path in (entry, *entry.rglob("*"))):
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    except OSError as error:
        raise InputError(f"Cannot remove {error.filename}: {error.strerror}. Remove it, and erase again.") from None


def _holds(path: Path, pattern: re.Pattern[bytes]) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return pattern.search(content) is not None
