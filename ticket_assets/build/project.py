"""The dbt project, which is run where it is installed. What dbt writes goes to `.ticket_assets/dbt`."""

import hashlib
import json
import os
import shutil
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import orjson
import yaml
from filelock import FileLock

from ticket_assets.build.connector_vars import connected_var, staging_folders
from ticket_assets.build.dbt import PROFILE, TARGET, Dbt, secret_variable
from ticket_assets.build.phases import Phases
from ticket_assets.config.settings import Settings
from ticket_assets.errors import InputError
from ticket_assets.warehouse.engines import engine_for
from ticket_assets.warehouse.engines.base import Engine

_PACKAGE = Path(__file__).resolve().parents[1]
# Inside the package in a wheel, and beside it in a checkout.
PROJECT_DIR = next(path for path in (_PACKAGE / "dbt_models", _PACKAGE.parent / "dbt_models") if path.is_dir())
_CODE_FOLDERS = ("dialects", "macros", "models", "seeds", "tests")


@dataclass(frozen=True)
class Project:
    code_digest: str
    """A hash of the project's files and vars. When it changes, the models are rebuilt."""
    manifest: Path
    """A manifest.json that dbt's own runs do not rewrite."""
    dbt: Dbt
    release_digest: str = ""
    """A hash of the files alone, which no setting changes."""

    @cached_property
    def graph(self) -> dict[str, Any]:
        """The manifest's content."""
        content: dict[str, Any] = orjson.loads(self.manifest.read_bytes())
        return content

    @cached_property
    def phases(self) -> Phases:
        return Phases(self.graph)


def prepare_project(settings: Settings) -> Project:
    """Writes the profile, and parses the project unless it was parsed with the same files, vars and profile.

    Several settings folders can share what was parsed, in the folder that `TICKET_ASSETS_PARSE_CACHE` names.
    """
    engine = engine_for(settings)
    variables, profile = project_vars(settings, engine), _profile(settings, engine)
    files = _files()
    code_digest = _digest(version("dbt-core"), files, variables)
    output_dir, shared = settings.work_dir / "dbt", os.environ.get("TICKET_ASSETS_PARSE_CACHE")
    cache = Path(shared).resolve() if shared else output_dir / "parsed"
    parsed = cache / _parse_key(settings, code_digest, profile)
    dbt = Dbt(PROJECT_DIR, output_dir, engine, variables, parsed)
    try:
        (settings.make_work_dir() / ".gitignore").write_text("*\n")
        with FileLock(settings.work_dir / "dbt.lock"):
            if (output_dir / "dbt_project.yml").exists():  # earlier releases ran a copy of the project here
                shutil.rmtree(output_dir)
            _write_profile(output_dir / "profiles.yml", profile)
            if not dbt.manifest_path.exists():
                if not shared:
                    shutil.rmtree(cache, ignore_errors=True)
                dbt.parse()
    except OSError as error:
        raise InputError(f"Cannot write in {settings.work_dir}: {error.strerror}.") from None
    return Project(code_digest, dbt.manifest_path, dbt, _digest(files))


def project_vars(settings: Settings, engine: Engine) -> dict[str, Any]:
    """The dbt vars that come from the settings. Users' free text goes in the `config` tables instead."""
    return {
        "vendors": [vendor.name for vendor in settings.vendors()],
        "staging_folders": sorted(staging_folders(settings)),
        "connected": connected_var(settings, engine),
        "has_migrations": settings.has_migrations,
        "drop_bodies": settings.personal_data.drop_bodies,
        "schema_prefix": settings.warehouse.schema_prefix,
        "types": dict(engine.types),
        "probes": [probe._asdict() for probe in engine.probes],
    }


def shipped_models(schema: str) -> set[str]:
    """The names of a schema's models, for every vendor."""
    return {path.stem for path in (PROJECT_DIR / "models" / schema).rglob("*.sql")}


def _profile(settings: Settings, engine: Engine) -> dict[str, Any]:
    secrets = {entry: f"{{{{ env_var('{secret_variable(entry)}') }}}}" for entry in engine.profile_secrets}
    output = {**engine.profile, **secrets, "schema": "staging", "threads": settings.warehouse.threads}
    return {PROFILE: {"target": TARGET, "outputs": {TARGET: output}}}


def _write_profile(path: Path, profile: dict[str, Any]) -> None:
    """Writes dbt's profile only if it differs, since another process's dbt may be reading it."""
    text = yaml.safe_dump(profile, sort_keys=False)
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


def _files() -> dict[str, str]:
    paths = [PROJECT_DIR / "dbt_project.yml"]
    paths += (path for folder in _CODE_FOLDERS for path in (PROJECT_DIR / folder).rglob("*"))
    return {
        path.relative_to(PROJECT_DIR).as_posix(): path.read_text(encoding="utf-8")
        for path in paths
        if path.suffix in (".sql", ".yml", ".csv", ".md")
    }


def _parse_key(settings: Settings, code_digest: str, profile: dict[str, Any]) -> str:
    """The cache key of a parsed project. It leaves out the settings' folder, so that folders can share one."""
    adapters = [version(package) for package in ("dbt-adapters", f"dbt-{settings.warehouse.type}")]
    portable = json.dumps(profile).replace(f'"{settings.path.parent}{os.sep}', '"')
    return _digest(code_digest, adapters, str(PROJECT_DIR), portable)[:20]


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()
