"""The copy of the dbt project that is run, kept in `.ticket_assets/dbt` and parsed only when it changes."""

import hashlib
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.extract.vendor import Vendor
from ticket_assets.transform.project_files import Files, project_files, secret_variable
from ticket_assets.transform.runner import Dbt
from ticket_assets.warehouse.engines import engine_for
from ticket_assets.warehouse.tables import Table


@dataclass(frozen=True)
class Project:
    directory: Path
    code_digest: str
    """Changes with the SQL and the seeds, so that incremental models built by other code can be rebuilt."""
    dbt: Dbt

    @property
    def manifest(self) -> Path:
        """A copy that dbt's own runs do not rewrite."""
        return self.directory / "parsed" / "manifest.json"


def prepare_project(settings: Settings, vendors: list[Vendor], tables: Iterable[Table]) -> Project:
    engine = engine_for(settings)
    os.environ.update({secret_variable(entry): value for entry, value in engine.profile_secrets.items()})
    files = project_files(settings, engine, vendors, tables)
    code = {path: text for path, text in files.items() if path.suffix != ".yml" or path.name == "dbt_project.yml"}
    directory = settings.work_dir / "dbt"
    project = Project(directory, _digest(code), Dbt(directory, engine))
    try:
        project.directory.mkdir(parents=True, exist_ok=True)
        (settings.work_dir / ".gitignore").write_text("*\n")
        with FileLock(settings.work_dir / "dbt.lock"):
            _refresh(project, files)
    except OSError as error:
        raise InputError(f"Cannot write in {settings.work_dir}: {error.strerror}.") from None
    return project


def _digest(files: Files) -> str:
    return hashlib.sha256(repr((version("dbt-core"), sorted(files.items()))).encode()).hexdigest()


def _refresh(project: Project, files: Files) -> None:
    stamp, digest = project.directory / "stamp", _digest(files)
    if stamp.exists() and stamp.read_text() == digest and project.manifest.exists():
        return
    stamp.unlink(missing_ok=True)
    for folder in ("models", "macros", "seeds"):
        shutil.rmtree(project.directory / folder, ignore_errors=True)
    for name, text in files.items():
        path = project.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    project.dbt.parse(write_manifest=True)
    project.manifest.parent.mkdir(exist_ok=True)
    shutil.copy(project.directory / "target" / "manifest.json", project.manifest)
    stamp.write_text(digest)
