"""Our definitions beside a user's own, and in a `dg` project."""

import json
import os
import subprocess
import sys
from pathlib import Path

import dagster as dg
import pytest
import yaml

import ticket_assets
from tests.defs.guest import merged
from tests.support.site import ROOT, Site
from ticket_assets.errors import InputError

SETTINGS = {"sources": {"zendesk": {}}}


def site_in(folder):
    folder.mkdir(parents=True)
    return Site(folder, SETTINGS)


@pytest.fixture(scope="module")
def location(tmp_path_factory):
    """The user's assets, and two projects: one with a prefix and one without."""
    folder = tmp_path_factory.mktemp("location")
    plain = ticket_assets.build_definitions(str(site_in(folder / "us").path))
    defs = dg.Definitions.merge(merged(site_in(folder / "eu").path), plain)
    dg.Definitions.validate_loadable(defs)
    return defs


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tickets", "rebuild", "eu_tickets", "eu_rebuild"])
def test_a_job_of_ours_runs_only_its_own_project_with_its_own_executor(location, name):
    job = location.resolve_job_def(name)
    assert [node.name for node in job.nodes] == ["eu_ticket_assets" if name.startswith("eu") else "ticket_assets"]
    assert (job.executor_def.name, job.partitions_def) == ("in_process", None)
    assert any("raw_zendesk" in key.path for key in job.asset_layer.selected_asset_keys) == name.endswith("tickets")


@pytest.mark.slow
def test_their_jobs_keep_their_executor_and_resources(location):
    job = location.resolve_job_def("orders")
    assert (job.executor_def.name, location.resources["log"]) == ("their_executor", "theirs")


@pytest.mark.slow
def test_a_prefix_goes_before_every_key_and_name(location):
    graph = location.resolve_asset_graph()
    keys = {tuple(key.path) for key in graph.get_all_asset_keys()} - {("daily_orders",), ("tickets_by_region",)}
    prefixed = {key for key in keys if key[0] == "eu"}
    assert {key[1:] for key in prefixed} == keys - prefixed
    assert {key.path[0] for key in graph.get_ancestor_asset_keys(dg.AssetKey(["eu", "marts", "fct_ticket"]))} == {"eu"}
    assert {each.name for each in (*location.schedules, *location.sensors)} == {
        prefix + name for prefix in ("", "eu_") for name in ("sync", "sweep", "rebuild_on_change")
    }


def test_a_prefix_that_can_name_no_job_is_refused(tmp_path):
    with pytest.raises(InputError, match="letters, digits and underscores"):
        ticket_assets.build_definitions(Site(tmp_path, SETTINGS).path, key_prefix="my desk")


def test_importing_the_package_imports_no_library():
    program = "import sys, ticket_assets; print(*{'dagster', 'dbt', 'dlt', 'pydantic'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split() == []


@pytest.mark.slow
def test_a_scaffolded_dg_project_loads_the_component(tmp_path):
    project, programs = tmp_path / "shop", Path(sys.executable).parent
    paths = os.pathsep.join(map(str, (project / "src", ROOT)))
    environment = os.environ | {"PYTHONPATH": paths, "VIRTUAL_ENV": sys.prefix}

    def run(program, *arguments, cwd=project):
        command = [programs / program, *arguments]
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("create-dagster", "project", "shop", "--no-uv-sync", cwd=tmp_path)
    run("dg", "scaffold", "defs", "ticket_assets.TicketAssetsComponent", "support")
    declared = project / "src/shop/defs/support/defs.yaml"
    attributes = {"config": "tickets.yaml", "key_prefix": "support"}
    declared.write_text(yaml.safe_dump(yaml.safe_load(declared.read_text()) | {"attributes": attributes}))
    Site(declared.parent, SETTINGS)
    listed = json.loads(run("dg", "list", "defs", "--json"))
    assert "support/marts/fct_ticket" in json.dumps(listed["assets"])
    assert {job["name"] for job in listed["jobs"]} == {"support_tickets", "support_rebuild"}
