"""The hashes of the erased, kept beside the settings, where no restore of the warehouse reaches them."""

import os
import re
from pathlib import Path

from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.landing.envelope import digest_of
from ticket_assets.warehouse.engines import engine_for

HASHED = ("salt", "address", "name", "name_start", "phone")
"""Vendors' ids are found again from these. In a new warehouse at the same place, an id could be someone else's."""
_LINE = re.compile(rf"^({'|'.join(HASHED)}) ([0-9a-f]+)$", re.MULTILINE)


def erasure_file(settings: Settings) -> Path:
    """Each warehouse and schema prefix has its own, whose name stays when the folder is moved."""
    place = engine_for(settings).location.removeprefix(f"{settings.path.parent}{os.sep}")
    name = digest_of(f"{place} {settings.warehouse.schema_prefix}".encode())[:12]
    return settings.path.parent / ".erasures" / name


def make_folder_of(path: Path) -> None:
    """For its owner alone, and out of git."""
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.with_name(".gitignore").write_text("*\n", encoding="utf-8")


def read_hashes(path: Path) -> set[tuple[str, str]]:
    """Each kind and hash. A file that is lost, or so damaged that it has no salt, holds none."""
    try:
        found = set(_LINE.findall(path.read_text(encoding="utf-8", errors="replace")))
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise InputError(f"Cannot read {path}, which records who was erased: {error.strerror}.") from None
    return found if any(kind == "salt" for kind, _ in found) else set()


def write_hashes(path: Path, hashes: set[tuple[str, str]]) -> None:
    """Replaces the file in one step."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        make_folder_of(path)
        with open(draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.writelines(f"{kind} {key}\n" for kind, key in sorted(hashes))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}, which records who was erased: {error.strerror}.") from None
