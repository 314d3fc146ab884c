"""An erasure rewrites the DuckDB file: nothing deleted is left in its bytes, and nothing else is lost."""

import stat
import subprocess
import sys
from unittest.mock import patch

import duckdb
import pytest

from tests.defs.desk import land
from tests.privacy.planted import files_holding, holders
from tests.privacy.test_raw import ADA, TICKET, Desk
from tests.privacy.test_store import SETTINGS
from tests.support.site import Site
from tests.vendors.zendesk.builders import USERS, opened, ticket
from ticket_assets.warehouse.engines import engine_for

OWN = """
create schema mine; create schema unused; create sequence mine.numbers;
create table mine.kept (id int primary key default nextval('mine.numbers'), said text);
insert into mine.kept (said) values ('stays'); create index said on mine.kept (said);
create view mine.shown as select said from mine.kept; create macro mine.twice(x) as 2 * x;
comment on table mine.kept is 'A table'; comment on column mine.kept.said is 'A column';
set force_compression = 'uncompressed';
create table mine.dropped as select 'Ada van Quill ' || range as said from range(50000);
checkpoint; drop table mine.dropped;
"""
KILLED = """
import os, pathlib, sys
from ticket_assets.config.load import load_settings
from ticket_assets.warehouse.engines import engine_for
pathlib.Path.replace = lambda *_: os._exit(137)
engine_for(load_settings(pathlib.Path(sys.argv[1]))).purge()
"""


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.land("users", ADA)
    desk.land("tickets", TICKET)
    (tmp_path / "saved.json").unlink()
    desk.file = engine_for(desk.settings).file
    with duckdb.connect(desk.file) as database:
        database.execute(OWN)
    assert files_holding(tmp_path, "van quill") == {desk.file.name}
    assert free_blocks(desk)
    return desk


def free_blocks(site):
    return site.rows("select free_blocks from pragma_database_size()")[0]["free_blocks"]


def beside(desk):
    return {path.name for path in desk.folder.glob(f"*{desk.file.name}*") if path.suffix != ".lock"}


def test_the_file_is_rewritten_with_all_else_that_it_held(desk):
    (spilled := desk.file.with_name(f"{desk.file.name}.tmp")).mkdir()
    (spilled / "left_by_a_kill").write_text(ADA["name"])
    old = desk.file.stat().st_ino
    assert desk.erase("--yes").status == 0
    assert (files_holding(desk.folder, "quill", "ada@", "secret s"), beside(desk)) == (set(), {desk.file.name})
    assert (desk.file.stat().st_ino != old, stat.S_IMODE(desk.file.stat().st_mode)) == (True, 0o600)
    with duckdb.connect(desk.file) as database:
        assert database.execute(
            "select said, nextval('mine.numbers'), mine.twice(2), "
            "(select comment from duckdb_tables() where table_name = 'kept'), "
            "(select comment from duckdb_columns() where table_name = 'kept' and column_name = 'said'), "
            "(select index_name from duckdb_indexes()), "
            "(select count(*) from duckdb_schemas() where schema_name = 'unused') from mine.shown"
        ).fetchall() == [("stays", 2, 4, "A table", "A column", "said", 1)]


def test_a_full_disk_or_a_kill_leaves_the_old_file_whole_and_erasing_again_finishes(desk):
    with patch("ticket_assets.warehouse.engines.duckdb.DuckDb._copy") as copy:
        copy.side_effect = duckdb.IOException("No space left on device")
        failed = desk.erase("--yes")
    assert failed.status != 0
    assert "disk is full" in " ".join(failed.output.split())
    assert beside(desk) == {desk.file.name}

    assert subprocess.run([sys.executable, "-c", KILLED, desk.path], check=False).returncode == 137
    assert desk.rows("select * from mine.shown") == [{"said": "stays"}]
    assert desk.erase("--yes").status == 0
    assert (files_holding(desk.folder, "quill"), beside(desk)) == (set(), {desk.file.name})


@pytest.mark.slow
def test_no_byte_of_a_published_project_names_them_nor_the_users_own_models(tmp_path):
    site = Site(tmp_path, {"sources": SETTINGS["sources"], "custom_models": "models"})
    (tmp_path / "models").mkdir()
    (tmp_path / "models/everyone.sql").write_text(
        "{{ config(materialized='incremental') }} select name, email from {{ ref('dim_user') }}"
    )
    ada = {**ADA, "id": 71, "name": "Ada Quillfeather", "email": "quillfeather@north.example"}
    land(site, "users", [*USERS, ada])
    land(site, "organizations", [{"id": 1, "name": "North", "notes": "Ask Ada Quillfeather"}])
    land(site, "tickets", [ticket(1, requester_id=71), ticket(2, subject="For ada quillfeather", tags=[ada["email"]])])
    land(site, "ticket_events", [opened(1, by=71, body="adamarker")])
    site.run()
    for saved in tmp_path.glob("*.json"):
        saved.unlink()
    markers = ("quillfeather", "adamarker")
    assert {"custom.everyone.name", "marts.fct_ticket.tags_raw"} <= holders(site, *markers)
    assert all(engine_for(site.settings).file.name in files_holding(tmp_path, marker) for marker in markers)

    file = engine_for(site.settings).file
    old = file.stat().st_ino
    erased = site.cli("erase", "--email", ada["email"], "--yes")
    assert erased.status == 0, erased.output
    assert (holders(site, *markers), files_holding(tmp_path, *markers)) == (set(), set())
    assert file.stat().st_ino != old  # a new file, with none of the old one's free blocks
    assert len(site.rows("select * from custom.everyone")) == len(site.rows("select * from marts.dim_user")) > 1
