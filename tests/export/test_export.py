"""Exports of the shared build."""

import errno
import stat
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import duckdb
import pytest

from tests.support.site import Site
from ticket_assets.export import parquet
from ticket_assets.export.marts import earlier_exports
from ticket_assets.warehouse.engines.duckdb import DuckDb


def exported(imported, path):
    outcome = imported.site.cli("export", "--to", path)
    assert outcome.status == 0, outcome.output
    return path


def row_counts(imported):
    return {name: len(rows) for name, rows in imported.tables.items() if "." not in name}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("name", ["it's for bi.duckdb", "marts.duckdb"])
def test_a_duckdb_file_has_the_marts_and_nothing_else(imported, tmp_path, name):
    with duckdb.connect(exported(imported, tmp_path / name)) as database:
        tables = [name for (name,) in database.execute("select table_name from information_schema.tables").fetchall()]
        counts = {name: database.execute(f"select count(*) from marts.{name}").fetchone()[0] for name in tables}
    assert counts == row_counts(imported)
    assert [(path.name, mode(path)) for path in tmp_path.iterdir()] == [(name, 0o600)]


def test_a_file_is_replaced_under_a_viewer_and_keeps_the_access_that_it_was_given(imported, tmp_path):
    file = exported(imported, tmp_path / "bi.duckdb")
    file.chmod(0o640)
    before = file.stat().st_ino
    holder = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", holder, file], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as viewer:
        viewer.stdout.readline()
        exported(imported, file)
    assert (file.stat().st_ino != before, mode(file)) == (True, 0o640)


def test_a_failed_export_leaves_the_last_folder_whole_and_the_next_leaves_only_itself(imported, tmp_path, monkeypatch):
    folder = exported(imported, tmp_path / "bi")
    first = folder.resolve()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "symlink_to", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
        outcome = imported.site.cli("export", "--to", folder)
    assert (outcome.status, "disk is full" in outcome.output, folder.resolve()) == (1, True, first)
    assert {path.stem for path in folder.iterdir()} == set(row_counts(imported))
    exported(imported, folder)
    assert (set(tmp_path.iterdir()), mode(folder)) == ({folder, folder.resolve()} - {first}, 0o700)


@pytest.mark.slow
def test_reading_a_warehouse_in_pages_gives_the_same_files(imported, tmp_path, monkeypatch):
    whole = exported(imported, tmp_path / "whole")
    monkeypatch.setattr(DuckDb, "writes_parquet", False)
    monkeypatch.setattr(parquet, "PAGE_ROWS", 500)
    paged = exported(imported, tmp_path / "paged")
    assert row_counts(imported)["fct_conversation_event"] > 2 * parquet.PAGE_ROWS
    for path in whole.iterdir():
        one, other = (duckdb.read_parquet(str(folder / path.name)) for folder in (whole, paged))
        assert (one.columns, one.types, len(one), len(one.except_(other))) == (
            other.columns,
            other.types,
            len(other),
            0,
        )


def test_an_erasure_finds_an_export_without_the_work_folder(imported, tmp_path, monkeypatch):
    path, settings = exported(imported, tmp_path / "bi"), imported.site.settings
    monkeypatch.setattr(type(settings), "work_dir", tmp_path / "deleted")
    assert path in earlier_exports(settings)


def test_nothing_but_an_export_is_overwritten(imported, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with duckdb.connect(tmp_path / "mine.duckdb") as database:
        database.execute("create table orders as select 1")
    for path in (tmp_path, tmp_path / "notes.txt", tmp_path / "mine.duckdb", imported.site.folder / "tickets.duckdb"):
        outcome = imported.site.cli("export", "--to", path)
        assert (outcome.status, "was left alone" in outcome.output) == (2, True), outcome.output


@pytest.mark.parametrize(("arguments", "said"), [((), "Say where"), (("--to", "bi"), "Nothing is published yet")])
def test_what_is_missing_is_named(tmp_path, arguments, said):
    outcome = Site(tmp_path, {}).cli("export", *arguments)
    assert (outcome.status, said in outcome.output) == (2, True)


def test_the_warehouse_the_report_and_the_work_folder_are_private_even_if_they_were_not(imported):
    paths = [imported.site.folder / name for name in ("tickets.duckdb", "report.html", ".ticket_assets")]
    assert [mode(path) for path in paths] == [0o600, 0o600, 0o700]
    for path in paths:
        path.chmod(mode(path) | 0o044)
    assert imported.site.cli("explain", next(iter(imported.tickets))).status == 0
    assert [mode(path) for path in paths] == [0o600, 0o600, 0o700]
