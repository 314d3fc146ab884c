"""`dbt_models/` as a dbt project: what it declares, how the product prepares it, and dbt alone in it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import dagster as dg
import pytest
import yaml

from tests.build.declarations import declarations
from tests.support.site import Site
from ticket_assets import vendors
from ticket_assets.build import project as project_module
from ticket_assets.build.dbt import Dbt
from ticket_assets.build.project import PROJECT_DIR, prepare_project, project_vars
from ticket_assets.config.values import Channel, Priority, Status, TicketType
from ticket_assets.defs.assembly import assemble
from ticket_assets.defs.instance import dagster_home
from ticket_assets.warehouse.engines import engine_for

PROJECT = yaml.safe_load((PROJECT_DIR / "dbt_project.yml").read_text(encoding="utf-8"))
_OUTPUT = shutil.ignore_patterns("target", "logs", "*.duckdb*")


def test_the_sources_and_the_registry_are_what_python_declares():
    stale = [path for path, text in declarations().items() if not path.exists() or path.read_text("utf-8") != text]
    assert not stale, "Run `make docs`."


def test_the_default_vars_are_those_of_no_settings_but_with_migrations(tmp_path):
    settings = Site(tmp_path, {}).settings
    ours = project_vars(settings, engine_for(settings)) | {"has_migrations": True}
    assert ours.pop("staging_folders") == sorted(ours["vendors"])
    ours["vendors"].sort()
    assert {name: PROJECT["vars"][name] for name in ours} == ours


def test_the_join_spine_accepts_the_values_that_python_declares():
    tickets = yaml.safe_load((PROJECT_DIR / "models/audit/join_spine/join_spine.yml").read_text("utf-8"))["models"][0]
    accepted = {
        column["name"]: set(test["accepted_values"]["arguments"]["values"])
        for column in tickets["columns"]
        for test in column["data_tests"]
        if "accepted_values" in test
    }
    enums = {"status_conformed": Status, "priority_conformed": Priority, "channel": Channel, "type": TicketType}
    declared = {name: set(get_args(values)) for name, values in enums.items()}
    declared["source_system"] = set(vendors.help_desks())
    assert {name: accepted[name] for name in declared} == declared


def test_the_verdict_lists_every_check():
    verdict = (PROJECT_DIR / "models/audit/verdict.sql").read_text("utf-8")
    checks = [path.stem.removeprefix("check_") for path in PROJECT_DIR.glob("models/audit/checks/*.sql")]
    assert checks
    assert [name for name in checks if f"'{name}'" not in verdict] == []


@pytest.mark.parametrize(("kind", "folder"), [("models", "models/staging"), ("seeds", "seeds")])
def test_every_vendors_folder_has_its_own_switch(kind, folder):
    configs = PROJECT[kind]["ticket_assets"]
    configs = configs.get("staging", configs)
    names = {path.name for path in (PROJECT_DIR / folder).iterdir() if path.is_dir()} - {"all", "common"}
    assert names >= set(vendors.help_desks())
    assert [name for name in names if not configs[name]["+enabled"].startswith(f"{{{{ ('{name}' in var(")] == []
    for path in (PROJECT_DIR / folder).glob("*/fivetran"):
        name = path.parent.name
        assert configs[name]["fivetran"]["+enabled"].startswith(f"{{{{ ('{name}_fivetran' in var(")


@pytest.mark.slow
def test_each_connectors_tables_lead_to_the_models_that_read_them_and_other_vendors_are_off(tmp_path):
    sources = {
        name: {"vendor": "zendesk", "connector": connector, "schema": f"{name}_schema"}
        for name, connector in {"east": "fivetran", "west": "fivetran", "north": "airbyte"}.items()
    }
    graph = assemble(Site(tmp_path, {"sources": sources}).settings).resolve_asset_graph()
    upstream = graph.get_ancestor_asset_keys(dg.AssetKey(["staging", "stg_all__tickets"]))
    for key in ("fivetran_east/ticket", "fivetran_west/ticket", "airbyte_north/tickets"):
        assert dg.AssetKey.from_user_string(key) in upstream
    assert graph.get(dg.AssetKey(["staging", "base_zendesk_fivetran__tickets"])).group_name == (
        "staging_zendesk_fivetran"
    )
    keys = {key.to_user_string() for key in graph.get_all_asset_keys()}
    assert [
        key for key in keys if re.search("^fivetran_zendesk|^airbyte_zendesk|front|_hubspot__|int_migrat", key)
    ] == []


class TestParsingOnce:
    @pytest.fixture
    def parses(self, tmp_path, monkeypatch):
        """Counts them, on a copy of the project that can be edited."""
        parses = []

        def parse(dbt):
            parses.append(dbt.manifest_path)
            dbt.manifest_path.parent.mkdir(parents=True)
            dbt.manifest_path.write_text("{}")

        monkeypatch.delenv("TICKET_ASSETS_PARSE_CACHE")
        monkeypatch.setattr(Dbt, "parse", parse)
        monkeypatch.setattr(project_module, "PROJECT_DIR", shutil.copytree(PROJECT_DIR, tmp_path / "p", ignore=_OUTPUT))
        return parses

    def test_only_files_vars_and_the_profile_cause_a_parse(self, tmp_path, parses):
        def prepared(**settings):
            digest = prepare_project(Site(tmp_path, {"sources": {"front": {}}, **settings}).settings).code_digest
            return len(parses), digest

        _, first = prepared()
        assert prepared(reporting={"time_zone": "Asia/Tokyo"}) == (1, first)
        assert prepared(warehouse={"path": "other.duckdb"}) == (2, first)
        digests = {first, prepared(personal_data={"drop_bodies": True})[1]}
        for name in ("seeds/front/front_maps.csv", "macros/common/keys.sql", "dialects/duckdb/duckdb.sql"):
            with (tmp_path / "p" / name).open("a") as file:
                file.write("\n")
            digests.add(prepared()[1])
        assert (len(parses), len(digests)) == (6, 5)
        assert list((tmp_path / ".ticket_assets/dbt/parsed").iterdir()) == [parses[-1].parent]

    def test_an_earlier_releases_copy_of_the_project_is_removed(self, tmp_path, parses):
        old = shutil.copytree(PROJECT_DIR, tmp_path / ".ticket_assets/dbt", ignore=_OUTPUT)
        prepare_project(Site(tmp_path, {}).settings)
        assert {path.name for path in old.iterdir()} == {"parsed", "profiles.yml"}


@pytest.mark.parametrize("is_named", [False, True])
def test_an_instance_that_names_an_earlier_releases_event_log_opens_with_its_history(tmp_path, monkeypatch, is_named):
    settings = Site(tmp_path, {}).settings
    home = dagster_home(settings)
    with dg.DagsterInstance.from_config(str(home)) as instance:
        instance.report_runless_asset_event(dg.AssetMaterialization("kept"))
    assert (home / "history/runs/index.db").exists()
    events = {"module": "ticket_assets.orchestration.event_log", "class": "KeptOpenEventLog"}
    storage = {**events, "config": {"base_dir": str(home / "history/runs")}}
    (home / "dagster.yaml").write_text(yaml.safe_dump({"event_log_storage": storage}))
    if is_named:
        monkeypatch.setenv("DAGSTER_HOME", str(home))
    with dg.DagsterInstance.from_config(str(dagster_home(settings))) as instance:
        assert instance.get_asset_keys() == [dg.AssetKey("kept")]


@pytest.mark.slow
def test_dbt_alone_parses_compiles_documents_and_builds_the_project(tmp_path):
    folder = shutil.copytree(PROJECT_DIR, tmp_path / "dbt_models", ignore=_OUTPUT)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("DBT_", "TICKET_ASSETS"))}

    def dbt(*arguments):
        command = [Path(sys.executable).with_name("dbt"), *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout
        assert "WARNING" not in done.stdout
        return done.stdout

    dbt("parse")
    dbt("compile", "--quiet")
    dbt("docs", "generate", "--no-compile")
    nodes = json.loads((folder / "target/manifest.json").read_bytes())["nodes"].values()
    names = {node["name"] for node in nodes}
    assert {"migrations", "fct_ticket_wide", *(f"stg_{name}__tickets" for name in vendors.help_desks())} <= names
    assert [name for name in names if "fivetran" in name or "airbyte" in name] == []
    assert (folder / "target/compiled/ticket_assets/models/marts/fct_ticket_wide.sql").exists()
    assert (folder / "target/catalog.json").exists()

    dbt("run-operation", "create_sources")
    assert "OK created sql table model intermediate.int_teams" in dbt(
        "build", "--select", "+int_teams", "--no-use-colors"
    )
