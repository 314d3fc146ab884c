"""The wheel, installed outside the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import duckdb
import pytest

from tests.support.site import ROOT

pytestmark = pytest.mark.slow
_OF_THE_TESTS = ("PYTHONPATH", "TICKET_ASSETS_PARSE_CACHE")
SHOWN_BY_THE_DEMO = (
    "bridge_ticket_xref where disposition = 'excluded'",
    "fct_ticket_sla where policy_name = 'gold'",
    *(f"fct_ticket where {name} is not null" for name in ("brand", "form", "mailbox", "csat_comment", "bot_outcome")),
    *("fct_ticket_assignment", "fct_ticket_reply", "fct_ticket_field_change", "dim_business_calendar"),
    "dim_account where parent_account_key is not null",
    "fct_account_support_health where rollup_tickets_created_90d > tickets_created_90d",
)


def files_under(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if "__pycache__" not in path.parts and path.is_file()
    }


def test_the_demo_runs_from_a_wheel_and_writes_nothing_into_site_packages(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name not in _OF_THE_TESTS}
    uv, venv = Path(sys.executable).with_name("uv"), tmp_path / "venv"

    def call(*command):
        return subprocess.run(
            command, cwd=tmp_path, env=environment, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    call(uv, "build", "--quiet", "--python", sys.executable, "--out-dir", "dist", ROOT)
    call(uv, "venv", "--quiet", "--python", sys.executable, venv)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.split("/")[2] for name in archive.namelist() if name.startswith("ticket_assets/dbt_models/")}
    folders = {"dialects", "macros", "models", "seeds", "tests", "unit_test_macros"}
    assert shipped == {"dbt_project.yml", "profiles.yml", *folders}
    call(uv, "pip", "install", "--quiet", "--python", venv, "--constraint", ROOT / "constraints.txt", wheel)
    before = files_under(venv)

    output = call(venv / "bin" / "ticket-assets", "demo", "--tickets", "400")
    for command in ("debug", "deps"):
        call(venv / "bin" / "ticket-assets", "dbt", command, "--config", "demo/tickets.yaml")

    assert "synthetic" in output
    assert files_under(venv) == before
    with duckdb.connect(tmp_path / "demo" / "tickets.duckdb", read_only=True) as warehouse:
        assert len(warehouse.execute("select * from marts.fct_ticket").fetchall()) > 330
        for rows in SHOWN_BY_THE_DEMO:
            assert warehouse.execute(f"select 1 from marts.{rows}").fetchone(), rows
