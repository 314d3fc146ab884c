"""The unit tests beside the models, run by dbt alone with the checked-in profile."""

import json
import os
import subprocess
import sys

import duckdb
import yaml

from ticket_assets.build.project import PROJECT_DIR


def test_every_unit_test_passes_and_writes_nothing(tmp_path):
    files = set(PROJECT_DIR.rglob("*"))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    environment["TICKET_ASSETS_DEV_DATABASE"] = str(tmp_path / "dev.duckdb")
    dbt = "import gc; gc.disable(); from dbt.cli.main import cli; cli()"  # collecting would take a fifth of the time
    command = [sys.executable, "-c", dbt, "test", "--select", "test_type:unit", "--no-use-colors"]
    command += ["--target-path", tmp_path, "--log-path", tmp_path]
    done = subprocess.run(command, cwd=PROJECT_DIR, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout

    results = json.loads((tmp_path / "run_results.json").read_bytes())["results"]
    passed = {result["unique_id"].rpartition(".")[2] for result in results if result["status"] == "pass"}
    documents = (yaml.safe_load(path.read_bytes()) for path in PROJECT_DIR.glob("models/**/*_tests.yml"))
    written = {test["name"] for document in documents for test in document["unit_tests"]}
    assert written
    assert passed == written

    assert set(PROJECT_DIR.rglob("*")) == files
    with duckdb.connect(tmp_path / "dev.duckdb") as database:
        assert database.sql("select table_name from information_schema.tables").fetchall() == []
