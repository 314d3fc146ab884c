"""Exports the published marts as a DuckDB file or a folder of Parquet files, which is replaced in one step."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import duckdb

from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError, WarehouseError, full_disk
from ticket_assets.export.parquet import write_parquet
from ticket_assets.privacy.erasure_file import erasure_file, make_folder_of
from ticket_assets.warehouse.client import Warehouse

_DUCKDB_SUFFIXES = (".duckdb", ".ddb", ".db")
_MARK = ".ticket-assets-export-"
"""In the name of each hidden folder that an export is written to."""


def export_marts(settings: Settings, marts: set[str], target: Path) -> Path:
    """The caller holds the warehouse's lock, so every table is of one publication."""
    target = target.absolute().parent.resolve() / target.name
    with Warehouse(settings) as warehouse:
        published = {name: columns for name, columns in warehouse.columns("marts").items() if name in marts}
        if "publication" not in published:
            raise InputError("Nothing is published yet. Use `ticket-assets run`.")
        _require_replaceable(settings, target, marts)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            _remember(settings, target)
            draft = Path(tempfile.mkdtemp(prefix=f".{target.name}{_MARK}", dir=target.parent))
            for name, columns in published.items():
                write_parquet(warehouse, name, columns, draft / f"{name}.parquet")
            replace = _replace_file if target.suffix.lower() in _DUCKDB_SUFFIXES else _replace_folder
            replace(draft, target)
        except (OSError, duckdb.Error) as error:
            raise full_disk(error, str(target)) or WarehouseError(f"Cannot write {target}: {error}") from None
        finally:
            _remove_drafts(target)
    return target


def earlier_exports(settings: Settings) -> list[Path]:
    """Those that still exist. An erasure writes them again."""
    listed = _list_of_exports(settings)
    paths = listed.read_text(encoding="utf-8").splitlines() if listed.exists() else []
    found = (settings.resolve(Path(path)) for path in paths)
    return [path for path in dict.fromkeys(found) if path.exists()]


def _remember(settings: Settings, target: Path) -> None:
    """A path inside the project's folder is kept relative to it, so that a copy of the folder names its own."""
    folder = settings.path.parent
    paths = {
        path.relative_to(folder) if path.is_relative_to(folder) else path
        for path in (*earlier_exports(settings), target)
    }
    make_folder_of(listed := _list_of_exports(settings))
    listed.write_text("".join(f"{path}\n" for path in sorted(paths)), encoding="utf-8")


def _list_of_exports(settings: Settings) -> Path:
    """Beside the record of erasures, since the work folder may be deleted."""
    return erasure_file(settings).with_suffix(".exports")


def _require_replaceable(settings: Settings, target: Path, marts: set[str]) -> None:
    """Only an earlier export is ever overwritten."""
    if not target.exists():
        return
    if target.suffix.lower() not in _DUCKDB_SUFFIXES:
        is_export = target.is_dir() and all(f.suffix == ".parquet" and f.stem in marts for f in target.iterdir())
    elif (holds_marts := _holds_only(target, marts)) is None:
        is_export = target in earlier_exports(settings)
    else:
        is_export = holds_marts
    if not is_export:
        raise InputError(f"{target} holds something other than an export, so it was left alone. Choose another path.")


def _holds_only(file: Path, marts: set[str]) -> bool | None:
    """None if a viewer has the file locked."""
    try:
        with duckdb.connect(file, read_only=True) as database:
            tables = database.execute("select table_name, table_type from information_schema.tables").fetchall()
    except duckdb.Error as error:
        return None if "set lock" in str(error) else False
    return all(name in marts and kind == "BASE TABLE" for name, kind in tables)


def _replace_file(draft: Path, target: Path) -> None:
    # DuckDB calls a database by its file's name, and cannot tell a database `marts` from a schema `marts`.
    schema = "main" if target.stem.lower() == "marts" else "marts"
    file = draft / "export.duckdb"
    with duckdb.connect(file, config={"memory_limit": "1GB", "preserve_insertion_order": False}) as database:
        database.execute(f"create schema if not exists {schema}")
        for path in sorted(draft.glob("*.parquet")):
            database.execute(f"create table {schema}.{path.stem} as from read_parquet(?)", [str(path)])
    _keep_access(target, file)
    target.with_name(f"{target.name}.wal").unlink(
        missing_ok=True
    )  # a viewer's, which would be replayed on the new file
    file.replace(target)


def _replace_folder(draft: Path, target: Path) -> None:
    """No system replaces a folder in one step, so the target is a link to one."""
    for path in draft.iterdir():
        _keep_access(target / "publication.parquet", path)
    _keep_access(target, draft)
    link = draft.with_name(f"{draft.name}.link")
    link.symlink_to(draft.name, target_is_directory=True)
    if target.is_dir() and not target.is_symlink():
        shutil.rmtree(target)
    link.replace(target)


def _keep_access(earlier: Path, new: Path) -> None:
    """An export starts private. Access that its owner then gives to a BI tool outlasts each replacement."""
    with suppress(FileNotFoundError, PermissionError):
        shutil.copymode(earlier, new)
        os.chown(new, -1, earlier.stat().st_gid)


def _remove_drafts(target: Path) -> None:
    """Removes the export that was replaced, and any that a killed run left."""
    for path in target.parent.iterdir() if target.parent.is_dir() else ():
        if path.name.startswith(f".{target.name}{_MARK}") and (path.is_symlink() or path != target.resolve()):
            path.unlink() if path.is_symlink() else shutil.rmtree(path)
