"""The command and the asset: where the file goes, and what happens when it cannot."""

from types import SimpleNamespace

import pytest

from tests.report.marts import figures_in, published, report_of
from tests.support.site import Site
from ticket_assets.cli.running import summarize
from ticket_assets.pipeline.report import draw_report
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.privacy.stored.files import erase_from_files


@pytest.fixture
def site(tmp_path):
    return published(tmp_path)


def end_of_run(site):
    log = RunLog(published={"fct_ticket": 8})
    drawn = draw_report(site.settings, log)
    return summarize(log, "tickets.duckdb"), drawn is not None


def test_out_names_the_file(site):
    path = site.folder / "weekly.html"
    assert f"Report: {path}" in site.cli("report", "--out", path).output
    assert figures_in(path)["sources"] == ["bare", "desk"]


@pytest.mark.parametrize(("name", "message"), [("tickets.duckdb", "must end in .html"), ("no/r.html", "Cannot write")])
def test_a_bad_destination_is_refused(site, name, message):
    outcome = site.cli("report", "--out", site.folder / name)
    assert (outcome.status, message in outcome.output) == (2, True)
    assert len(site.rows("select 1 from marts.fct_ticket")) == 9


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (("--period", "2026-Q4"), "report.2026-Q4.html"),
        (("--account", "big", "--period", "2026-11-02..2026-11-20"), "report.big.2026-11-02-to-2026-11-20.html"),
        (("--account", "big", "--source", "desk"), "report.big-source-desk.big.html"),
        (("--source", "desk"), "report.source-desk.html"),
    ],
)
def test_a_part_never_replaces_the_whole_report(site, options, name):
    assert site.cli("report", *options).status == 0
    assert [path.name for path in site.folder.glob("*.html")] == [name]


@pytest.mark.parametrize(
    ("options", "message"),
    [(("--period", "2027-01"), "the published tickets end on 2026-12-02"), (("--account", ""), "no account")],
)
def test_a_part_that_is_not_there_is_refused(site, options, message):
    outcome = site.cli("report", *options)
    assert (outcome.status, message in outcome.output, list(site.folder.glob("*.html"))) == (2, True, [])


def test_an_erasure_deletes_the_reports_of_parts_too(site):
    report_of(site)
    assert site.cli("report", "--account", "big").status == 0
    erase_from_files(site.settings, SimpleNamespace(in_clear={"ada@example.com": "email"}, exported_ids=[]))
    assert list(site.folder.glob("*.html")) == []


def test_before_anything_is_published_it_says_what_to_run(tmp_path):
    outcome = Site(tmp_path, {}).cli("report")
    assert (outcome.status, "ticket-assets run" in outcome.output) == (2, True)


def test_empty_marts_make_an_empty_report(tmp_path):
    figures = figures_in(report_of(published(tmp_path, tickets=[])))
    assert (figures["sources"], figures["teams"], figures["series"]) == ([], [], [])


def test_the_summary_of_a_run_names_the_report(site, capsys):
    assert end_of_run(site) == (0, True)
    assert f"Report: {site.folder / 'report.html'}" in capsys.readouterr().out


def test_a_failed_report_leaves_the_publication_and_the_earlier_report(site, capsys):
    earlier = report_of(site).read_bytes()
    site.rows("alter table marts.fct_ticket drop column theme")
    assert end_of_run(site) == (0, False)
    printed = capsys.readouterr()
    assert "Published to the marts" in printed.out
    assert "Warning: The report was not written" in printed.err
    assert (site.folder / "report.html").read_bytes() == earlier
