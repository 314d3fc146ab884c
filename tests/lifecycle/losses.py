"""A restore of raw, a short list, renamed sources and a second project, one after another, on any warehouse."""

from tests.lifecycle.project import HELD, Project, custom_columns, differences
from tests.support.site import Site
from tests.support.stories import LATER, OPEN, at, step, story, world_of
from ticket_assets.extract.times import iso
from ticket_assets.landing.sync import sync_source
from ticket_assets.sandbox.desks import ACCOUNTS_FILE, api_for, serve_all, write_accounts
from ticket_assets.warehouse.client import Warehouse

SOLVED, DELETED = step("03-27 10:00", "status", value="resolved"), step("03-27 10:00", "delete")
# So many rows are lost with it that the later changes land under numbers that a build has seen.
CHATTER = [step(f"03-25 10:{minute:02d}", "message") for minute in range(30)]


def stories(*lost):
    return [story(1, OPEN, SOLVED), story(2, OPEN, DELETED), story(3, OPEN, *lost)]


def assert_no_loss_goes_unnoticed(folder, names, warehouse):
    """`names` are vendors, with Zendesk among them."""
    apis = {name: api_for(name, world_of(stories(*CHATTER))) for name in names}
    write_accounts(folder / ACCOUNTS_FILE, apis["zendesk"].world.accounts)
    with serve_all(apis) as served:
        project = Project(folder, apis, served | {"warehouse": warehouse}, seed=0)
        with Warehouse(project.site.settings) as session:
            for source in project.site.settings.all_sources():
                assert sync_source(session, source).status == "completed"
        project.back_up_raw()
        published = _assert_the_marts_follow_a_restore(project)
        totals = {name: len(published.where("fct_ticket", source_name=name)) for name in served["sources"]}
        with project.sources_renamed(totals):
            _assert_held(project.site, totals, published)

    (folder / "second").mkdir()
    sources = {"desk": {"vendor": "zendesk", "connector": "import"}}
    second = Site(folder / "second", {"sources": sources, "warehouse": warehouse})
    _assert_held(second, totals, published)


def _assert_the_marts_follow_a_restore(project):
    project.move_to(at("03-26 12:00"))
    outcome = project.site.run("--as-of", "2026-03-04")
    assert "not a view of the past" in outcome.output
    before = project.site.snapshot(("marts",))

    for api in project.apis.values():
        api.world.stories = stories()
    project.move_to(LATER)
    with project.raw_restored(), project.short_list():
        outcome = project.run()
    assert (outcome.status, "starts over" in outcome.output) == (0, True), outcome.output
    assert "came back without" in " ".join(outcome.output.split())
    after = project.site.snapshot(("marts",))
    assert differences(project, after) == []
    assert custom_columns(after) == custom_columns(before) != set()
    for name in project.settings["sources"]:
        statuses = {row["status_conformed"] for row in before.where("fct_ticket", source_name=name)}
        assert not statuses & {"resolved", "closed"}, name
    assert "starts over" not in project.site.run("--as-of", iso(LATER)).output
    return project.site.snapshot(("marts",))


def _assert_held(site, totals, published):
    said = " ".join(site.run(expect=HELD).output.split())
    for name, total in totals.items():
        assert f"{name}: {total} of {total} published tickets would vanish with no recorded reason" in said
    assert site.snapshot(("marts",)).comparable() == published.comparable()
